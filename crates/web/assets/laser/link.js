/** The battle as it comes over the network, and the buttons that go back. */

import { room } from "../rooms/connection.js";
import { Clock } from "./clock.js";
import { Prediction } from "./predict.js";
import { SEATS } from "./protocol.js";
import { Timeline } from "./timeline.js";

/** @import { Frame, View } from "./protocol.js" */

const PING_MS = 250;

export class Link {
  #clock = new Clock();
  /** @type {Timeline | undefined} */
  #timeline;
  /** @type {Map<number, Prediction>} By side. There are none unless a battle is being played. */
  #predictions = new Map();
  /** The tick on which the countdown ends, unless no battle is being played. */
  #from = Number.POSITIVE_INFINITY;

  constructor() {
    room.on("pong", (sentAt) => this.#clock.pong(sentAt, performance.now()));
    room.on("close", () => this.#predictions.clear());
    setInterval(() => this.#predictions.size && room.send({ ping: performance.now() }), PING_MS);
  }

  /**
   * Takes the first frame of a phase.
   * @param {View} view
   * @param {Frame} frame
   * @param {number[]} sides those played at this screen
   */
  begin({ phase, scene }, frame, sides) {
    // A battle's last events may still be waiting to be shown.
    if (phase.name === "ended" && this.#timeline && this.#from <= frame.clock) {
      this.#timeline.add(frame);
    } else {
      this.#timeline = new Timeline([frame]);
    }
    this.#predictions.clear();
    this.#from = phase.name === "playing" ? phase.from : Number.POSITIVE_INFINITY;
    if (phase.name !== "playing") return;
    this.#clock.reset();
    this.#clock.frame(frame.clock, performance.now(), true);
    for (const side of sides) {
      this.#predictions.set(side, new Prediction(scene, side, frame, phase.from));
    }
  }

  /** @param {Frame} frame a later one of the same phase */
  add(frame) {
    const now = performance.now();
    const before = this.#clock.own.read(now);
    this.#timeline?.add(frame);
    this.#clock.frame(frame.clock, now, before < this.#from);
    for (const prediction of this.#predictions.values()) prediction.reconcile(frame, before, now);
  }

  /**
   * Tells the server what a side holds, if that is news.
   * @param {number} side
   * @param {number} buttons
   * @returns {boolean} whether it was
   */
  hold(side, buttons) {
    const time = this.#clock.own.read(performance.now());
    const tick = this.#predictions.get(side)?.hold(buttons, time);
    return tick !== undefined && room.play({ hold: [SEATS[side], tick, buttons] });
  }

  /**
   * What to draw now, and the ticks that are left of the countdown: none or fewer once it is over.
   * @param {number} now
   */
  sample(now) {
    if (!this.#timeline) return undefined;
    const isPlaying = Number.isFinite(this.#from);
    const { clock } = this.#timeline.newest;
    const [shown, own] = [this.#clock.shown.read(now), this.#clock.own.read(now)];
    const tick = isPlaying ? shown : clock;
    const frame = this.#timeline.at(tick);
    const players = frame.players.map((player, side) => {
      return { ...player, ...this.#predictions.get(side)?.at(own, now) };
    });
    const countdown = this.#from - (this.#predictions.size > 0 ? own : shown);
    return { frame: { ...frame, players }, events: this.#timeline.takeEvents(tick), countdown };
  }
}
