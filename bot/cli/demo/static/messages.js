
// The demo appends this to SimCord's messages.js.

// An edited message keeps its old picture until the new one has loaded, or its buttons would jump at every move.
const drawMessage = renderMessage;
renderMessage = (root, ...rest) => {
  const pictures = () => [...root.querySelectorAll("img.gallery-image:not([hidden])")];
  const before = pictures();
  const drawn = drawMessage(root, ...rest);
  pictures().forEach((picture, index) => {
    const old = before[index];
    if (!old?.naturalWidth) return;
    picture.hidden = true;
    picture.after(old);
    picture.addEventListener("load", () => { old.remove(); picture.hidden = false; });
  });
  return drawn;
};
