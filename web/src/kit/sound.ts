/** Soft table sounds, made on the spot from filtered noise and sine waves. */
import { settings } from '../storage/settings.svelte';

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers allow sound only after a touch or a key, so the page calls this on each. */
export function wakeSound(): void {
  if (settings.sound) void (audio ??= new AudioContext()).resume();
}

export function play(sound: Sound): void {
  if (settings.sound && audio?.state === 'running') SOUNDS[sound](audio);
}

function fading(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(volume, audio.currentTime + at);
  gain.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + at + seconds);
  gain.connect(audio.destination);
  return gain;
}

function rustle(audio: AudioContext, at: number, seconds: number, frequency: number, volume: number, Q = 0.8): void {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q });
  source.connect(filter).connect(fading(audio, at, seconds, volume));
  source.start(audio.currentTime + at);
}

function ring(audio: AudioContext, at: number, seconds: number, frequency: number, volume: number): void {
  const source = new OscillatorNode(audio, { frequency });
  source.connect(fading(audio, at, seconds, volume));
  source.start(audio.currentTime + at);
  source.stop(audio.currentTime + at + seconds);
}

const SOUNDS = {
  card: (audio) => rustle(audio, 0, 0.09, 2400, 0.25),
  deal: (audio) => [0, 1, 2, 3, 4].forEach((card) => rustle(audio, card * 0.07, 0.06, 3000, 0.14)),
  slap: (audio) => [ring(audio, 0.15, 0.14, 110, 0.5), rustle(audio, 0.15, 0.13, 1100, 0.8)],
  clack: (audio) => [ring(audio, 0.12, 0.05, 420, 0.16), rustle(audio, 0.12, 0.04, 1700, 0.6, 3)],
  /** Tiles being mixed. */
  rattle: (audio) =>
    [0, 0.05, 0.13, 0.17, 0.26, 0.3, 0.38, 0.47].forEach((at) => rustle(audio, at, 0.04, 1900 - at * 900, 0.4, 3)),
  dice: (audio) =>
    [0, 0.07, 0.16, 0.22, 0.33, 0.39].forEach((at) => rustle(audio, at, 0.035, 2600 + at * 1500, 0.7 - at, 5)),
  /** A spoon on a tea glass. */
  turn: (audio) => [ring(audio, 0, 0.35, 2093, 0.035), ring(audio, 0.11, 0.5, 2637, 0.03)],
} satisfies Record<string, (audio: AudioContext) => unknown>;
