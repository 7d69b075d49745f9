// Starts the page, and runs its frames.

var lastFrame;

function restart() {
  Module._restart($('horde').checked);
  input.gait = 'walk';
  $('timeline').replaceChildren();
  $('safety').disabled = $('horde').checked;
  showIdleness($('horde').checked);
  $('map').focus({preventScroll: true});
}

function listenToGame(level) {
  $('horde').onchange = $('restart').onclick = $('again').onclick = restart;
  $('next').onclick = () => Module._choose(lastFrame.chosen + 1);
  $('map').onclick = event => {
    const {corner, scale} = viewOf($('map'), level, lastFrame.thief);
    Module._choose_nearest(...along(corner, [event.offsetX, event.offsetY], 1 / scale));
  };
}

function play(level, then) {
  requestAnimationFrame(now => {
    const dt = clamp((now - then) / 1000, 0.001, 0.05);  // a longer step could carry the thief through a wall
    lastFrame = call('step', dt, ...takeControls());
    showPanels(level, lastFrame);
    drawMap($('map'), level, lastFrame, updateSafety(lastFrame, dt));
    showPlot(level, workshop.tuning, chosenIn(lastFrame), Boolean(lastFrame.horde));
    play(level, now);
  });
}

var Module = {
  onRuntimeInitialized() {
    const level = call('describe');
    buildWorkshop(level);
    buildRules(level);
    buildSafety(level);
    listenToKeys();
    listenToButtons();
    listenToStick();
    listenToGame(level);
    restart();
    play(level, performance.now());
  },
};
