// The kit's buzzer, through Web Audio. A room of computers stays silent until a child asks.

const VOLUME = 0.05; // A square wave is loud.
const HOLD_SECONDS = 0.2;

let voice: { audio: AudioContext; wave: OscillatorNode; volume: GainNode } | undefined;

export function isSoundOn(): boolean {
  return voice !== undefined;
}

/** A browser lets sound start only from a click or a key press. */
export function toggleSound(): void {
  if (voice) {
    voice.audio.close();
    voice = undefined;
    return;
  }
  const audio = new AudioContext();
  const wave = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio, { gain: 0 });
  wave.connect(volume).connect(audio.destination);
  wave.start();
  voice = { audio, wave, volume };
}

/**
 * Plays this many hertz, or with 0 is silent. Unless this is called again the tone soon ends, so
 * that a game which has stopped or frozen does not drone on.
 */
export function sound(pitch: number): void {
  if (!voice) return;
  const { currentTime: now } = voice.audio;
  if (pitch) voice.wave.frequency.setValueAtTime(pitch, now);
  voice.volume.gain
    .cancelScheduledValues(now)
    .setValueAtTime(pitch ? VOLUME : 0, now)
    .setValueAtTime(0, now + HOLD_SECONDS);
}
