/** Put some messages, and all of a game's prompts and reasons, in the caption: what they say, and if it fits. */
async ([game, codes, said]) => {
  const { Words } = await fromApp("words/words.js");
  const { captionStyle } = await fromApp("table/narrator.js");
  const words = new Words(game, Array(3).fill({ name: "Alexandra", pig: 0 }));
  const params = {
    seat: 0,
    victim: 1,
    material: "straw",
    kind: "fast",
    pips: 6,
    count: 2,
    percent: 83,
    part: "window",
    other_part: "window",
    other_material: game === "dice" ? "brick" : "sticks",
    other_count: 2,
    more: 2,
    roofs: 2,
    points: 12,
    house: 1,
    strength: 10,
  };
  const prompts = codes.filter((code) => /^(prompt|lesson|reason)/.test(code));
  const caption = document.querySelector(".caption");
  // A caption grows rather than clip its words, and that would move the board.
  caption.replaceChildren();
  const room = caption.clientHeight;
  return [...said, ...prompts.map((code) => [code, params])]
    .filter(([code]) => words.has(code))
    .map((message) => {
      const textContent = words.say(...message);
      const style = captionStyle(textContent);
      caption.replaceChildren(
        Object.assign(document.createElement("span"), { textContent, style }),
      );
      return [textContent, caption.firstChild.offsetHeight <= room];
    });
};
