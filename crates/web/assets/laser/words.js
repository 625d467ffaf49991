/** The battle in words, for the HUD and for screen readers. */

import { fighter, SEATS, TICK_MS } from "./protocol.js";

/** @import { GameEvent, Outcome, Scene } from "./protocol.js" */

/**
 * As a stopwatch shows it: `1:07.25`.
 * @param {number} ticks
 */
export function stopwatch(ticks) {
  const hundredths = Math.floor(Math.round(ticks * TICK_MS) / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, "0");
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}

/** @param {Scene} scene */
export function stillActive(scene) {
  return scene.boss ? "Boss is still active." : "Battle is still active.";
}

/**
 * @param {Outcome} outcome
 * @param {Scene} scene
 */
export function ending(outcome, scene) {
  if (outcome === "timeout") return "Time is up!";
  if (outcome === "draw") return "Draw! Both players defeated!";
  const side = SEATS.indexOf(outcome.won);
  return `${fighter(scene, side).name} Wins! ${fighter(scene, 1 - side).name} defeated.`;
}

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 * @returns {string | undefined} nothing for what is too frequent to mention
 */
export function remark(event, scene) {
  if (event === "enraged") return `${scene.boss?.name} is furious!`;
  if (typeof event === "string") return undefined;
  if ("coin" in event) return `${scene.players[SEATS.indexOf(event.coin[0])].name} got a coin.`;
  if (!("hurt" in event)) return undefined;
  const side = SEATS.indexOf(event.hurt[0]);
  if (!scene.boss) return `Laser hit! ${scene.players[side].name} took damage.`;
  return side ? "Laser hit! Enemy took damage." : `Ouch! ${scene.players[0].name} took damage.`;
}
