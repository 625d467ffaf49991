import { expect } from "./test.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const news = (page) => page.locator("#room-news");
export const tally = (page) => page.locator("#room-tally");

export async function connected(...pages) {
  for (const page of pages) await expect(page.locator("html[data-connected]")).toBeAttached();
}

/** Follows the invitation that `host` shows, as the guest named Bo. */
export async function accept(host, guest, choose) {
  await guest.goto(await host.getByLabel("The room's link").inputValue());
  await guest.getByLabel("Your name").fill("Bo");
  await choose?.();
  await button(guest, "Accept the challenge").click();
  for (const page of [host, guest]) {
    await expect(page.locator("#room-stage")).toBeVisible();
    await page.waitForLoadState();
  }
}

/** Kills the server, and waits until the pages have lost it and found it again by themselves. */
export async function restart(server, ...pages) {
  await server.kill();
  for (const page of pages)
    await expect(page.locator("#room-notice")).toContainText("Reconnecting");
  await server.launch();
  await connected(...pages);
}
