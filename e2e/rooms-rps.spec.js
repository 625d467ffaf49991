import { accept, button, connected, news, restart, tally } from "./support/rooms.js";
import { expect, expectAccessible, moveSettled, PHONE, test } from "./support/test.js";

const ODD_NAME = `<b>Zoë</b> "&"`;

const hands = (page, count) =>
  expect(page.locator(".stage")).toHaveAttribute("data-hands", `${count}`);

async function invite(host, server, { name = "Ann", timer } = {}) {
  await host.goto(`${server.url}/rps`);
  await host.getByText("Name and timer").click();
  await host.getByLabel("Your name").fill(name);
  if (timer) await host.getByLabel("Turn timer").selectOption(timer);
  await button(host, "Play a friend").click();
}

test("two players and a spectator finish a game through a reload and a restart", async ({
  page: host,
  newVisitor,
  startServer,
}) => {
  const server = await startServer();
  const [guest, spectator] = [await newVisitor(PHONE), await newVisitor()];
  await invite(host, server, { name: ODD_NAME });
  await expect(host.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expectAccessible(host);
  await accept(host, guest);
  await spectator.goto(host.url());
  await expect(news(spectator)).toHaveText("You are watching.");
  await expect(button(spectator, "Rock")).toHaveCount(0);
  await expect(guest.locator(".room-name")).toHaveText(["Bo", ODD_NAME]);

  for (let hand = 1; hand <= 12; hand++) {
    await host.keyboard.press("r");
    await expect(host.locator("#waiting")).toHaveText("You chose rock. Waiting for Bo.");
    if (hand === 3) await host.reload();
    if (hand === 6) await restart(server, host, guest, spectator);
    // Taps this quick would be taken for a double tap.
    await button(guest, "Scissors").click();
    for (const page of [host, guest]) await hands(page, hand);
  }
  await expect(news(host)).toHaveText("You won the match.");
  await expect(spectator.locator("#status")).toContainText(`${ODD_NAME} won the game, 2–0!`);
  await expect(tally(guest)).toHaveText("0–1");
  await expectAccessible(guest);

  await button(guest, "Rematch").tap();
  await button(host, "Accept rematch").click();
  await hands(spectator, 0);
  await spectator.getByRole("link", { name: "Last replay" }).click();
  await spectator.waitForURL(/replays/);
  await spectator.keyboard.press("ArrowRight");
  await hands(spectator, 1);
  await moveSettled(spectator);
  await spectator.getByRole("link", { name: "End", exact: true }).click();
  await hands(spectator, 12);
  await expectAccessible(spectator);
});

test("all that the opponent receives is the same whichever throw is waiting", async ({
  page: host,
  newVisitor,
  server,
}) => {
  const guest = await newVisitor();
  let received;
  guest.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => received.push(`${payload}`));
  });
  guest.on("request", (request) => {
    if (!/\/assets\/|\/rooms\/\w+$/.test(request.url())) received.push(request.url());
  });
  const transcripts = [];
  for (const hidden of ["Rock", "Paper", "Scissors"]) {
    received = [];
    await invite(host, server);
    await accept(host, guest);
    await connected(host, guest);
    await expect.poll(() => received.at(-1)).toBeDefined();
    await button(host, hidden).click();
    await expect(guest.locator("#waiting")).toHaveText("Ann is waiting for you.");
    const page = await (await guest.request.get(guest.url())).text();
    // Pongs and presence depend on timing, so they are searched and not compared.
    const isTimed = (message) => /^\{"(pong|room)"/.test(message);
    expect(received.filter(isTimed).join()).not.toMatch(/rock|paper|scissors/i);
    transcripts.push([
      page.replaceAll(new URL(guest.url()).pathname, ""),
      ...received.filter((m) => !isTimed(m)),
    ]);
    await guest.goto("about:blank");
  }
  expect(transcripts[0].at(-1)).toContain("is waiting for you");
  expect(transcripts[1]).toEqual(transcripts[0]);
  expect(transcripts[2]).toEqual(transcripts[0]);
});

test("a throw made while the server is down is sent when it is back", async ({
  page: host,
  newVisitor,
  startServer,
}) => {
  const [server, guest] = [await startServer(), await newVisitor()];
  await invite(host, server, { timer: "5 minutes" });
  await accept(host, guest);
  await expect(host.getByRole("timer")).toHaveText([/^[45]:\d\d$/, /^[45]:\d\d$/]);
  await server.kill();
  await button(host, "Paper").press("Enter");
  await server.launch();
  await button(guest, "Rock").click();
  await expect(host.locator("#status")).toContainText("You played paper. Bo played rock.");
  await expect(button(host, "Paper")).toBeFocused();

  await guest.goto("about:blank");
  await expect(news(host)).toHaveText("Bo is away.");
  await expect(host.getByText(/Claim the win in \d+ s/)).toBeVisible();
  await host.getByText("Resign", { exact: true }).click();
  await button(host, "Yes, resign").click();
  await expect(news(host)).toContainText("You resigned. Bo won the match.");
});

test("a room works without JavaScript", async ({ page: guest, newVisitor, server }) => {
  const host = await newVisitor({ javaScriptEnabled: false });
  await invite(host, server);
  await accept(host, guest);
  await button(guest, "Rock").click();
  await button(host, "Paper").click();
  await expect(host.locator("#status")).toContainText("You Win! :)");
  await host.getByText("Resign", { exact: true }).click();
  await button(host, "Yes, resign").click();
  await expect(news(guest)).toHaveText("Ann resigned. You won the match.");
});

test("a tab that is turned out by too many others says so", async ({ page, server }) => {
  await invite(page, server);
  await page.getByLabel("The room's link").waitFor();
  await page.waitForLoadState();
  await page.evaluate(async () => {
    const { room } = await import("/assets/rooms/connection.js");
    if (!room.status) await new Promise((heard) => room.on("room", heard));
    const address = `${location.href.replace("http", "ws")}/socket`;
    window.others = Array.from({ length: 8 }, () => new WebSocket(address));
  });
  await expect(page.getByText("this seat is open in too many tabs")).toBeVisible();
});
