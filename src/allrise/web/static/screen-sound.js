// The shared screen's sounds, each made from plain tones and noise. All is silent until turned on.

let audio = null;
let speakers = null;

// Plays a source from `at` seconds from now, swelling for `rise` and dying away by `length`.
function sound(source, last, { at = 0, rise = 0.004, length, volume }) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + rise).exponentialRampToValueAtTime(0.001, start + length);
  last.connect(envelope).connect(speakers);
  source.start(start);
  source.stop(start + length);
}

function tone(frequency, type, shape) {
  const source = new OscillatorNode(audio, { frequency, type });
  sound(source, source, shape);
}

function noise(frequency, Q, shape) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * shape.length), audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  sound(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q })), shape);
}

// A laptop's speakers play little below 250 Hz, so the knock of the wood lies above that.
function gavel(...times) {
  for (const at of times) {
    noise(1400, 1, { at, rise: 0.001, length: 0.12, volume: 0.8 });
    for (const [pitch, length] of [[150, 0.3], [410, 0.3], [690, 0.2], [1130, 0.12]]) tone(pitch, "sine", { at, rise: 0.002, length, volume: 0.25 });
  }
}

// Many short swells at the pitches of speech.
function murmur(from) {
  for (let voice = 0; voice < 24; voice++) {
    noise(200 + 500 * Math.random(), 9, { at: from + voice * 0.07, rise: 0.15, length: 0.9, volume: 1.8 - voice / 20 });
  }
}

function sting(pitches, at = 0) {
  for (const pitch of pitches) tone(pitch, "sawtooth", { at, rise: 0.015, length: 1.4, volume: 0.15 });
}

const SOUNDS = {
  objection: () => (sting([147, 220, 294]), sting([156, 233, 311, 466], 0.14)),
  challenge: () => (sting([196, 294]), sting([262, 392], 0.12)),
  caught: () => (sting([131, 185, 262, 370]), murmur(0.4)),
  find: () => [659, 784, 1047, 1319].forEach((pitch, note) => tone(pitch, "triangle", { at: note * 0.09, length: 0.7, volume: 0.2 })),
  verdict: () => (gavel(0, 0.3, 0.6), murmur(1)),
  ruling: () => gavel(0, 0.3),
  sentence: () => gavel(0),
  dice: () => [0, 0.09, 0.2, 0.28, 0.42].forEach((at) => noise(2200, 3, { at, length: 0.08, volume: 1.8 })),
};

export function play(name) {
  if (audio) SOUNDS[name]();
}

const button = document.getElementById("sound");
button.classList.toggle("in-obs", "obsstudio" in window);
button.addEventListener("click", () => {
  audio?.close();
  audio = audio ? null : new AudioContext();
  button.textContent = `Turn sound ${audio ? "off" : "on"}`;
  if (!audio) return;
  // Sounds that overlap would otherwise add up to more than can be played.
  speakers = new DynamicsCompressorNode(audio, { threshold: -8, knee: 4, ratio: 20, attack: 0 });
  speakers.connect(new GainNode(audio, { gain: 0.9 })).connect(audio.destination);
  gavel(0);
});
