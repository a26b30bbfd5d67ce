// Runs in the browser: renders the page's sounds and measures them.
import * as sound from "../../src/sound";
import { type EffectName, soundEffect } from "../../src/sound/effects";
import { openMixer } from "../../src/sound/mixer";
import { perform } from "../../src/sound/performance";
import { readScore } from "../../src/sound/score";
import { scores } from "../../src/sound/scores";

const sampleRate = 24_000;

const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const decibels = (samples: Float32Array) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const slopes = (samples: Float32Array) => samples.subarray(1).map((sample, at) => sample - (samples[at] ?? 0));
const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(Math.round(from * sampleRate), Math.round(to * sampleRate));

/** A click is a corner in the wave, which makes its second difference large. */
const sharpestCorner = (samples: Float32Array) => peak(slopes(slopes(samples)));

/** One lap and the start of the next, fed to the audio thread a second at a time as in the page. */
async function renderPiece(id: sound.PieceId) {
  const { length } = readScore(scores[id]);
  const seconds = Math.ceil(length) + 2;
  const context = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const playUntil = perform(scores[id], context.destination);
  playUntil(1.1);
  for (let second = 1; second < seconds; second++) {
    context.suspend(second).then(() => {
      playUntil(second + 1.1);
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const left = rendered.getChannelData(0);
  const eachSecond = Array.from({ length: seconds }, (_, at) => decibels(between(left, at, at + 1)));
  return {
    length,
    peak: Math.max(peak(left), peak(rendered.getChannelData(1))),
    level: decibels(left),
    quietestSecond: Math.min(...eachSecond),
    cornerAtStart: sharpestCorner(between(left, 0, 0.2)),
    cornerAtLoop: sharpestCorner(between(left, length, length + 0.2)),
    secondLapGain: decibels(between(left, length + 0.1, length + 2)) - decibels(between(left, 0.1, 2)),
  };
}

async function renderEffect(name: EffectName) {
  const context = new OfflineAudioContext(1, 4 * sampleRate, sampleRate);
  soundEffect(name, context.destination);
  const samples = (await context.startRendering()).getChannelData(0);
  const audible = (sample: number) => Math.abs(sample) > 0.01;
  return {
    peak: peak(samples),
    level: decibels(samples),
    start: samples.findIndex(audible) / sampleRate,
    end: samples.findLastIndex(audible) / sampleRate,
    // Cycles a second, weighted by power.
    brightness: (10 ** ((decibels(slopes(samples)) - decibels(samples)) / 20) * sampleRate) / (2 * Math.PI),
  };
}

/** The peak of what comes out of a fader in the next seconds of the audio clock. */
function listen(fader: "music" | "effects", seconds: number): Promise<number> {
  const mixer = openMixer();
  const ear = new AnalyserNode(mixer.context, { fftSize: 32_768 });
  mixer[fader].connect(ear);
  const wait = new ConstantSourceNode(mixer.context, { offset: 0 });
  wait.connect(ear);
  wait.start();
  wait.stop(mixer.context.currentTime + seconds);
  return new Promise((resolve) => {
    wait.onended = () => {
      const heard = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(heard);
      resolve(peak(heard));
    };
  });
}

const studio = { ...sound, openMixer, renderPiece, renderEffect, listen };
Object.assign(window, { studio });

export type Studio = typeof studio;
