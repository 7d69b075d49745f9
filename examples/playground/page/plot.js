// The plot of the time to detect, and the table under it. Time has a log scale, so that short times show.

const LINE_COLOURS = [THIEF, '#c9a7ff', '#ffd166', '#ff8fa3'];
const TIME_TICKS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];

/** `distance` marks where the thief is. */
function drawPlot(canvas, plot, distance) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pen = prepare(canvas);
  const times = plot.lines.flatMap(({real, frozen}) => [...real, ...frozen]).filter(seconds => seconds !== null);
  const low = TIME_TICKS.findLast(tick => tick <= Math.min(...times, 0.3)) ?? TIME_TICKS[0];
  const high = TIME_TICKS.find(tick => tick >= Math.max(...times, 3)) ?? TIME_TICKS.at(-1);
  const x = metres => 44 + (width - 62) * metres / plot.metres;
  const y = seconds => height - 19 - (height - 27) * Math.log(clamp(seconds, low, high) / low) / Math.log(high / low);

  Object.assign(pen, {font: '11px system-ui, sans-serif', fillStyle: DIM, textAlign: 'right'});
  const ticks = TIME_TICKS.filter(tick => tick >= low && tick <= high);
  for (const seconds of ticks.filter((tick, i) => height > 16 * ticks.length + 27 || i % 2 === 0)) {
    line(pen, [[x(0), y(seconds)], [x(plot.metres), y(seconds)]], '#2b3449', 1);
    pen.fillText(`${seconds} s`, x(0) - 6, y(seconds) + 4);
  }
  pen.textAlign = 'center';
  for (let metres = 0; metres <= plot.metres; metres += plot.metres / 4) pen.fillText(`${metres} m`, x(metres), height - 4);

  if (distance !== null && distance <= plot.metres) {
    line(pen, [[x(distance), y(low)], [x(distance), y(high)]], '#ffffff50', 1);
    pen.fillText('you', x(distance) + 13, y(low) - 3);
  }
  const pointsOf = times => times.flatMap((seconds, i) =>
    seconds === null ? [] : [[x(plot.metres * i / (times.length - 1)), y(seconds)]]);
  plot.lines.forEach(({real, frozen}, i) => {
    using(pen, {dash: [1, 4]}, () => line(pen, pointsOf(frozen), LINE_COLOURS[i], 1.5));
    line(pen, pointsOf(real), LINE_COLOURS[i], 2);
  });
}

function showReadout({stances}, {metres, lines, isCamera, longest}) {
  const shares = [0.25, 0.5];
  const digits = seconds => seconds.toFixed(seconds < 10 ? 1 : 0);
  const cell = (times, share) => {
    const [real, frozen] = [times.real, times.frozen].map(list => list[share * (list.length - 1)]);
    if (frozen === null) return make('td', {}, 'never');
    return make('td', {}, `${real === null ? `over ${longest}` : digits(real)} s`,
                isCamera ? '' : make('small', {}, ` (${digits(frozen)})`));
  };
  $('readout').replaceChildren(
    make('tr', {}, make('th', {}), ...shares.map(share => make('td', {}, `at ${share * metres} m`))),
    ...lines.map((times, i) => make('tr', {},
      make('th', {}, make('span', {style: `border-color: ${LINE_COLOURS[i]}`}), stances[i]),
      ...shares.map(share => cell(times, share)))));
}

const shown = {tuning: null, plot: null};

/** A plot plays many trials, so it is made only when it has changed, and at most once in a frame. */
function showPlot(level, tuning, {isCamera, distance}, isHorde) {
  if (tuning !== shown.tuning || isCamera !== shown.plot.isCamera) {
    Object.assign(shown, {tuning, plot: call('plot', isCamera)});
    showReadout(level, shown.plot);
    setText($('plot-title'), `How long ${isCamera ? 'the camera' : 'a guard'} takes to find you`);
  }
  const guardNote = isHorde ? 'The 1,000 guards never walk up to you, so their times are those dotted, and in brackets.'
    : 'You keep still before a calm guard, who walks up. Dotted, and in brackets: if the guard kept still too.';
  setText($('plot-note'), isCamera ? 'You keep still, and it is already pointing at you.' : guardNote);
  drawPlot($('plot'), shown.plot, distance);
}
