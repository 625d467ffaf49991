import { observeCheaply, place, reaches, said, setHidden, settles } from "./support/laser.js";
import { expect, expectAccessible, test } from "./support/test.js";

const SMALL = { viewport: { width: 500, height: 700 } };

/** Delays each message by 55 to 95 ms each way, in order, as a poor connection does. */
function addLag(page) {
  return page.routeWebSocket(/socket/, (browser) => {
    const server = browser.connectToServer();
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      let [queue, count] = [Promise.resolve(), 0];
      from.onMessage((message) => {
        const due = new Promise((resolve) => setTimeout(resolve, 55 + ((count++ * 17) % 41)));
        queue = Promise.all([queue, due]).then(() => to.send(message));
      });
    }
  });
}

async function meet(host, guest, { url }) {
  await Promise.all([host, guest].map(observeCheaply));
  await host.goto(`${url}/laser`);
  await host.locator("#friend").getByLabel("Your name").fill("Ada");
  await host.getByRole("button", { name: "Play a friend" }).click();
  await guest.goto(await host.getByLabel("The room's link").inputValue());
  await guest.getByLabel("Your name").fill("Bo");
  await guest.getByLabel("moss").check();
  await guest.getByRole("button", { name: "Accept" }).click();
  for (const page of [host, guest]) await page.locator("#power-damage").click();
  for (const page of [host, guest]) await reaches(page, /countdown|fighting/);
}

test("two players and a spectator finish a duel, past an absence, a reload and a restart", async ({
  newVisitor,
  startServer,
}) => {
  test.slow();
  const server = await startServer();
  const [host, guest, watcher] = await Promise.all([SMALL, SMALL, SMALL].map(newVisitor));
  await meet(host, guest, server);
  await observeCheaply(watcher);
  await watcher.goto(host.url());
  await expect(watcher.locator(".fighter > img").last()).toHaveAttribute("src", /moss/);

  await setHidden(guest, true);
  await expect(host.locator(".laser-banner")).toHaveText("Waiting for Bo");
  const clock = () => host.evaluate(() => seen.news.at(-1).clock);
  const stoppedAt = await clock();
  await expectAccessible(host);
  expect(await clock()).toBe(stoppedAt);
  await guest.reload();
  await reaches(guest, /countdown|fighting/);

  await guest.keyboard.down("Space");
  for (const page of [host, guest, watcher])
    await said(page, "Bo Wins! Ada defeated. Restarting...");
  await guest.keyboard.up("Space");

  await server.restart();
  // The host's page remembers its power, and the reloaded one asks again.
  await guest.locator("#power-speed").click();
  for (const page of [host, guest, watcher]) {
    await reaches(page, /countdown|fighting/);
    await expect(page.locator("#room-tally")).toHaveText(page === guest ? "1–0" : "0–1");
  }
  await watcher.getByRole("link", { name: "Last replay" }).click();
  await expect(watcher.locator("#laser-standing")).toHaveText("0:00.00");
  await watcher.getByLabel("Time").press("End");
  await said(watcher, "Bo Wins! Ada defeated.");
});

test("at a 150 ms round trip you move on the next frame, and the server agrees", async ({
  newVisitor,
  server,
}) => {
  const [host, guest] = await Promise.all([SMALL, SMALL].map(newVisitor));
  await Promise.all([addLag(host), addLag(guest)]);
  await meet(host, guest, server);
  await reaches(host, "fighting");

  // A page that has heard nothing for a second stops predicting, as it may on a busy machine.
  await expect(async () => {
    await settles(host);
    const ahead = await host.evaluate(async () => {
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyD" }));
      await new Promise(requestAnimationFrame);
      dispatchEvent(new KeyboardEvent("keyup", { code: "KeyD" }));
      return seen.drawn.at(-1)[0][0] - seen.news.at(-1).players[0][0][0] / 60;
    });
    expect(ahead).toBeGreaterThan(0.2);
  }).toPass();

  await guest.waitForFunction(() => seen.drawn.at(-1)[0][0] > 150);
  await Promise.all([settles(host), settles(guest)]);
  await expect(async () => expect(await place(guest)).toEqual(await place(host))).toPass();
  await host.keyboard.down("Space");
  for (const page of [host, guest]) await said(page, "Ada Wins! Bo defeated. Restarting...");
});
