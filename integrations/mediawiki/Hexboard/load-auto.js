// Draws the page's tags in the browser, and again on each live preview.
// ResourceLoader minifies this file, so it keeps to ES5 for old wikis.
(function () {
  /** @typedef {{element: Element, problems: {code: string, message: string, hint: string | null}[]}} Drawn */
  /** @typedef {{settings: object, isPreview: boolean, warning: string, losses: string[]}} Preamble */
  /** @type {{config: {get: (key: string) => string}, hook: (name: string) => {add: (listener: () => void) => void}}} */
  var mediaWiki = Reflect.get(window, 'mw');
  var load = new Function('address', 'return import(address)');

  /** Readers see only what a picture lacks, as where the wiki draws. @type {(drawn: Drawn, preamble: Preamble) => void} */
  function addNotes(drawn, preamble) {
    var figure = drawn.element;
    var link = figure.nextElementSibling;
    if (figure.matches('.hexboard') && link && link.matches('.hexboard-edit')) figure.append(link);
    if (figure.matches('.hexboard-error')) return;
    drawn.problems.slice().reverse().forEach(function (problem) {
      var isLoss = figure.matches('.hexboard') && preamble.losses.indexOf(problem.code) >= 0;
      if (!preamble.isPreview && !isLoss) return;
      var sentence = problem.message + (problem.hint ? ' (' + problem.hint + ')' : '');
      var note = document.createElement('span');
      note.className = preamble.isPreview ? 'hexboard-warning' : 'hexboard-loss';
      note.textContent = preamble.isPreview ? preamble.warning.split('$1').join(sentence) : problem.message;
      figure.after(note);
    });
  }

  function draw() {
    var holder = document.querySelector('[data-mw-hexboard]');
    if (!holder) return;
    /** @type {Preamble} */
    var preamble = JSON.parse(holder.getAttribute('data-mw-hexboard') || '');
    var address = new URL(mediaWiki.config.get('wgExtensionAssetsPath') + '/Hexboard/auto/auto.js', location.href);
    load(address.href).then(function (/** @type {{drawAll: (element: Element, settings: object) => Promise<Drawn[]>}} */ auto) {
      return auto.drawAll(document.body, preamble.settings);
    }).then(function (/** @type {Drawn[]} */ all) {
      all.forEach(function (drawn) { addNotes(drawn, preamble); });
      // It held the diagrams of earlier sections, which only a previewed section needed.
      if (holder) holder.textContent = '';
    });
  }

  // A live preview tells of its content before that is in the page.
  mediaWiki.hook('wikipage.content').add(function () { setTimeout(draw); });
})();
