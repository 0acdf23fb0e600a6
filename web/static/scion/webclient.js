// Fits Evennia's web client into the site's frame. A plugin that answers true keeps an event from
// those that were added after it.

(() => {
  const title = document.title;
  let unread = 0;

  // The game fits its tables and help to this many columns.
  function reportWidth() {
    const story = document.getElementById("messagewindow");
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(story).font;
    const screenwidth = Math.floor(story.clientWidth / pen.measureText("0").width);
    if (Evennia.isConnected()) Evennia.msg("client_options", [], { screenwidth });
  }

  plugin_handler.add("site", {
    onLoggedIn: reportWidth,
    init() {
      Evennia.emitter.on("connection_open", () => {
        reportWidth();
        if (siteLogin) Evennia.msg("scion_login", [siteLogin], {});
      });
      addEventListener("resize", reportWidth);
      addEventListener("focus", () => {
        unread = 0;
        document.title = title;
      });
    },
    // Evennia would take Enter from the menu's links.
    onKeydown: (event) => event.target.matches("a, button"),
    onSend() {
      setTimeout(() => document.getElementById("inputfield").focus());
    },
    onText() {
      if (!document.hasFocus()) document.title = `(${++unread}) ${title}`;
    },
    // What is meant for a richer client would be printed as an error.
    onUnknownCmd: () => true,
  });
})();
