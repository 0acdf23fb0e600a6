// Fits Evennia's web client into the site's frame. A plugin that answers true keeps an event from
// those that were added after it.

(() => {
  const title = document.title;
  let unread = 0;

  plugin_handler.add("site", {
    init() {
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
