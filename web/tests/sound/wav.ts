/** A tenth of a second of a square wave, as an 8-bit WAV file. */
export function wav(): number[] {
  const samples = Array.from({ length: 800 }, (_, at) => (at % 20 < 10 ? 64 : 192));
  const text = (letters: string) => [...Buffer.from(letters)];
  const word = (value: number) => [...new Uint8Array(Uint32Array.of(value).buffer)];
  const format = [text("fmt "), word(16), [1, 0, 1, 0], word(8000), word(8000), [1, 0, 8, 0]].flat();
  const body = [text("WAVE"), format, text("data"), word(samples.length), samples].flat();
  return [text("RIFF"), word(body.length), body].flat();
}
