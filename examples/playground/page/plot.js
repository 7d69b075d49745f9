// The plot of the time to detect, and the table under it. Time has a log scale, so that short times show.

const LINES = [
  {key: 'standing', name: 'standing, lit', colour: THIEF, dash: []},
  {key: 'crouching', name: 'crouching, lit', colour: '#c9a7ff', dash: []},
  {key: 'standingInShadow', name: 'standing, shadow', colour: THIEF, dash: [3, 5]},
  {key: 'crouchingInShadow', name: 'crouching, shadow', colour: '#c9a7ff', dash: [3, 5]},
];
const TIME_TICKS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];

/** `distance` marks where the thief is. */
function drawPlot(canvas, plot, distance) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pen = prepare(canvas);
  const times = LINES.flatMap(({key}) => plot[key]).filter(seconds => seconds !== null);
  const low = TIME_TICKS.findLast(tick => tick <= Math.min(...times, 0.3)) ?? TIME_TICKS[0];
  const high = TIME_TICKS.find(tick => tick >= Math.max(...times, 3)) ?? TIME_TICKS.at(-1);
  const x = metres => 44 + (width - 62) * metres / plot.metres;
  const y = seconds => height - 22 - (height - 34) * Math.log(clamp(seconds, low, high) / low) / Math.log(high / low);

  Object.assign(pen, {font: '11px system-ui, sans-serif', fillStyle: DIM, textAlign: 'right'});
  for (const seconds of TIME_TICKS.filter(tick => tick >= low && tick <= high)) {
    line(pen, [[x(0), y(seconds)], [x(plot.metres), y(seconds)]], '#2b3449', 1);
    pen.fillText(`${seconds} s`, x(0) - 6, y(seconds) + 4);
  }
  pen.textAlign = 'center';
  for (let metres = 0; metres <= plot.metres; metres += plot.metres / 4) pen.fillText(`${metres} m`, x(metres), height - 6);

  if (distance !== null && distance <= plot.metres) {
    line(pen, [[x(distance), y(low)], [x(distance), y(high)]], '#ffffff50', 1);
    label(pen, 'you', [x(distance), 0]);
  }
  for (const {key, colour, dash} of LINES) {
    const step = plot.metres / (plot[key].length - 1);
    const points = plot[key].flatMap((seconds, i) => seconds === null ? [] : [[x(step * i), y(seconds)]]);
    using(pen, {dash}, () => line(pen, points, colour, 2));
  }
}

function showReadout(plot) {
  const shares = [0, 0.25, 0.5];
  const cell = text => make('td', {}, text);
  const timeAt = (times, share) => {
    const seconds = times[share * (times.length - 1)];
    return seconds === null ? 'never' : `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
  };
  $('readout').replaceChildren(
    make('tr', {}, make('th', {}), ...shares.map(share => cell(`at ${share * plot.metres} m`))),
    ...LINES.map(({key, name, colour, dash}) => {
      const swatch = make('span', {style: `border-top-style: ${dash.length ? 'dotted' : 'solid'}; border-color: ${colour}`});
      return make('tr', {}, make('th', {}, swatch, name), ...shares.map(share => cell(timeAt(plot[key], share))));
    }));
}

let shownPlot;

function showPlot(tuning, {isCamera, distance}) {
  const plot = isCamera ? tuning.cameraPlot : tuning.guardPlot;
  setText($('plot-title'), `How long ${isCamera ? 'the camera' : 'a guard'} takes to find you`);
  if (plot !== shownPlot) showReadout(plot);
  shownPlot = plot;
  drawPlot($('plot'), plot, distance);
}
