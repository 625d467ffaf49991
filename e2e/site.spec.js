import { expect, expectAccessible, test } from "./support/test.js";

test("a mistyped address offers the nearest game", async ({ page }) => {
  const response = await page.goto("/spier");
  expect(response.status()).toBe(404);
  await expect(page.getByRole("alert")).toContainText("/spier");
  await expect(page.getByRole("link", { name: "Play Spire" })).toHaveAttribute("href", "/spire");
  await expectAccessible(page);
});

test("the mute switch is remembered", async ({ page }) => {
  await page.goto("/nowhere");
  const mute = page.getByRole("button", { name: "Mute sound" });
  await mute.click();
  await page.reload();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
});
