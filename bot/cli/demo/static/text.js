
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
    const link = node("a", "mention", token.label);
    link.href = `https://discord.com/channels/-/${token.id}`;
    mention.replaceWith(link);
  }
};
