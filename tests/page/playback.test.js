import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { createPlayback } from "../../www/session/playback.js";
import { manualPace } from "./support.js";

function setUp() {
  const track = signal({ subject: "first", length: 4, msOf: () => 100 });
  const pace = manualPace();
  return { track, pace, playback: createPlayback(track, pace) };
}

test("it plays at its speed to the end, and then asks for no frames", () => {
  const { pace, playback } = setUp();
  assert.equal(pace.isAskedForFrames(), false);
  playback.play();
  pace.pass(150);
  assert.deepEqual([playback.time.value, playback.step.value], [1.5, 2]);
  pace.speed.value = 4;
  pace.pass(100);
  assert.deepEqual([playback.time.value, playback.isPlaying.value, pace.isAskedForFrames()], [4, false, false]);
});

test("a pause comes to rest on the step that the counter shows", () => {
  const { pace, playback } = setUp();
  playback.play();
  pace.pass(120);
  playback.pause();
  pace.pass(1000);
  assert.deepEqual([playback.time.value, playback.step.value, playback.isHeld.value], [2, 2, true]);
});

test("each step forward or back moves the counter by one, even in the middle of a slide", () => {
  const { pace, playback } = setUp();
  playback.play();
  pace.pass(50);
  playback.forward();
  playback.forward();
  pace.pass(1000);
  assert.equal(playback.time.value, 3);
  playback.back();
  assert.equal(playback.time.value, 2);
});

test("another subject starts at 0, and coming straight back keeps the place", () => {
  const { track, playback } = setUp();
  const first = track.value;
  playback.seek(3);
  track.value = { ...first, subject: "second" };
  assert.equal(playback.time.value, 0);
  track.value = first;
  assert.equal(playback.time.value, 3);
});

test("a step that is asked for before the track arrives is shown when it does", () => {
  const { track, playback } = setUp();
  playback.seek(7);
  assert.equal(playback.step.value, 4);
  track.value = { ...track.value, length: 10 };
  assert.equal(playback.step.value, 7);
});

test("an outro follows a track that plays to its end, but not one that is stepped there", () => {
  const { track, pace, playback } = setUp();
  track.value = { ...track.value, hasOutro: true };
  playback.play();
  pace.pass(450);
  assert.deepEqual([playback.time.value, playback.step.value], [4.5, 4]);
  pace.pass(100);
  assert.deepEqual([playback.time.value, playback.isPlaying.value], [0, false]);
  playback.seek(3);
  playback.forward();
  pace.pass(1000);
  assert.equal(playback.time.value, 4);
});

test("a long track hurries through its middle, and takes its time at both ends", () => {
  const { track, pace, playback } = setUp();
  track.value = { ...track.value, length: 5000 };
  playback.play();
  const times = [];
  while (playback.isPlaying.value) {
    pace.pass(100);
    times.push(playback.time.value);
  }
  assert.deepEqual(times.slice(0, 3), [1, 2, 3]);
  assert.deepEqual(times.slice(-4).map(Math.floor), [4997, 4998, 4999, 5000]);
  assert.ok(times.length < 120, `${times.length} steps' time`);
});
