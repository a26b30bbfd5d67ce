/** How wide a text is drawn in a font family, once the font's files for that text have come. */
export async function widthOf(text: string, family: string, weight: number) {
  const sample = document.createElement("span");
  sample.textContent = text;
  Object.assign(sample.style, { position: "absolute", whiteSpace: "pre", fontFamily: family, fontWeight: weight });
  document.body.append(sample);

  const style = getComputedStyle(sample);
  await document.fonts.load(`${weight} ${style.fontSize} ${style.fontFamily}`, text);
  await new Promise(requestAnimationFrame);
  const { width } = sample.getBoundingClientRect();
  sample.remove();
  return width;
}
