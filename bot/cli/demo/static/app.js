
// The demo appends this to SimCord's app.js.

// SimCord stops following the channel's end whenever a picture is replaced.
let following = true;
{
  let touched = -Infinity;
  for (const kind of ["wheel", "touchmove", "keydown", "pointerdown", "pointermove"]) {
    ui.timeline.addEventListener(kind, (event) => {
      const onScrollbar = event.target === ui.timeline && event.buttons;
      if (onScrollbar || !kind.startsWith("pointer")) touched = performance.now();
    }, { passive: true });
  }
  ui.timeline.addEventListener("scroll", () => {
    const below = ui.timeline.scrollHeight - ui.timeline.scrollTop - ui.timeline.clientHeight;
    if (below < 2) following = true;
    else if (performance.now() - touched < 500) following = false;
  });
  const follow = () => { if (following) ui.timeline.scrollTop = ui.timeline.scrollHeight; };
  new ResizeObserver(follow).observe(ui.messageList);
  // Whoever sends a message or a command wants to see what comes of it.
  const complete = composer.completeActionDrafts;
  composer.completeActionDrafts = (action, receipt) => {
    complete(action, receipt);
    following ||= ["send_message", "run_command"].includes(action.kind);
    follow();
  };
}

// One row of menus stands in for SimCord's toolbar, which is for debugging and takes a sixth of a phone's screen.
{
  const addMenu = (name, onChoice) => {
    const menu = Object.assign(document.createElement("select"), { className: "demo-menu", title: name });
    menu.setAttribute("aria-label", name);
    menu.addEventListener("change", () => onChoice(menu.value, menu));
    ui.toolbar.append(menu);
    let drawn;
    return (options, chosen) => {
      // Redrawing a menu would close it under the user's hand.
      if (drawn === (drawn = JSON.stringify([options, chosen]))) return;
      menu.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
      menu.value = chosen;
    };
  };
  const here = () => ({ viewer_id: state.viewerId, channel_id: state.snapshot?.channelId });
  let place;
  const go = (change, challenge) => {
    following = true;
    place = { ...(state.snapshot ? here() : place), ...change };  // there is no snapshot during a switch
    dispatch("viewer", { ...place, challenge });
  };
  const drawChannels = addMenu("Channel", (id) => go({ channel_id: id }));
  const drawMembers = addMenu("Member", (id) => go({ viewer_id: id }));
  const drawRivals = addMenu("Challenge", (id, menu) => { menu.value = ""; if (id) go({}, id); });
  const drawLanguages = addMenu("Language", (language) => go({ language }));
  const drawSpeeds = addMenu("Clock", (speed) => update({ speed: Number(speed) }));

  async function update(change = {}) {
    // SimCord's own polling reports a lost connection.
    const demo = await request("/api/action", "POST", { kind: "toolbar", ...change }).catch(() => null);
    if (!demo || !state.snapshot || state.pendingAction) return;
    sessionStorage.setItem(state.capability, JSON.stringify(here()));
    drawChannels(demo.channels, state.snapshot.channelId);
    drawMembers(state.snapshot.viewers.map(({ id, name }) => [id, name]), state.viewerId);
    const rivals = state.snapshot.viewers.filter(({ id }) => id !== state.viewerId);
    drawRivals([["", "⚔"], ...rivals.map(({ id, name }) => [id, `${demo.challenge}: ${name}`])], "");
    drawLanguages(demo.languages, demo.language);
    const speeds = [...new Set([0, 1, 5, 20, demo.speed])].sort((a, b) => a - b);
    drawSpeeds(speeds.map((speed) => [speed, speed ? `${speed}×` : "Stop"]), demo.speed);
    for (const time of document.querySelectorAll(".discord-timestamp")) time.drawAt(demo.now);
  }

  // A reload comes back to the same member and channel.
  let remembered = JSON.parse(sessionStorage.getItem(state.capability));
  const afterPoll = actions.tick;
  actions.tick = () => {
    afterPoll();
    if (remembered && JSON.stringify(remembered) !== JSON.stringify(here())) go(remembered);
    else void update();
    remembered = null;
  };

  // The bot's links to a table, and SimCord's to a thread, would lead out to the real Discord.
  ui.messageList.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    go({ channel_id: link.pathname.split("/")[3] });
  });

  // SimCord rewrites its hidden status line whenever the connection or the channel changes.
  new MutationObserver(() => {
    const lost = state.closed || ["error", "uncertain"].includes(state.transport.state);
    ui.toolbar.classList.toggle("demo-lost", lost);
  }).observe(ui.action, { childList: true });
}
