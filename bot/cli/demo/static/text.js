
// The demo appends this to SimCord's text.js.

// SimCord draws a timestamp once. Discord's count down.
const drawTimestamp = renderTimestamp;
renderTimestamp = (parent, token, options) => {
  drawTimestamp(parent, token, options);
  const shown = parent.lastChild;
  shown.drawAt = (presentationTime) => {
    const fresh = node("span");
    drawTimestamp(fresh, token, { ...options, presentationTime });
    if (shown.textContent !== fresh.textContent) shown.textContent = fresh.textContent;
  };
};

// SimCord draws the mention of a channel as plain text. Discord's opens the channel.
const drawInlineTokens = renderInlineTokens;
renderInlineTokens = (parent, tokens, options) => {
  drawInlineTokens(parent, tokens, options);
  const mentions = (tokens || []).filter((token) => token?.type === "mention");
  const shown = [...parent.querySelectorAll(".mention")];
  for (const token of mentions.reverse()) {
    const mention = shown.pop();
    if (token.kind !== "channel") continue;
    mention.replaceWith(channelLink(token.id, token.label));
  }
  // In a direct message SimCord knows no server's channels, but the toolbar does.
  for (const text of [...parent.childNodes].filter((each) => each.nodeType === Node.TEXT_NODE)) {
    const named = (id) => document.querySelector(`.demo-menu option[value="${id}"]`)?.text ?? "#…";
    const parts = text.data.split(/<#(\d+)>/);
    if (parts.length > 1) text.replaceWith(...parts.map((part, at) => (at % 2 ? channelLink(part, named(part)) : part)));
  }
};

function channelLink(id, label) {
  return Object.assign(node("a", "mention", label), { href: `https://discord.com/channels/-/${id}` });
}
