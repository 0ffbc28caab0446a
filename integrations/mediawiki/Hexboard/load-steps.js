// Runs the script for steps and references on the page, and again on each live preview.
// ResourceLoader minifies this file, so it keeps to ES5 for old wikis.
(function () {
  /** @type {{config: {get: (key: string) => string}, hook: (name: string) => {add: (listener: () => void) => void}}} */
  var mediaWiki = Reflect.get(window, 'mw');
  var start = new Function(mediaWiki.config.get('hexboardScript'));

  mediaWiki.hook('wikipage.content').add(function () {
    // A live preview tells of its content before that is in the page.
    setTimeout(function () {
      if (document.querySelector('[data-hexboard-steps], [data-hexboard-of]')) start();
    });
  });
})();
