// The words about the game: the goal, the ending, the "why" panel, the timeline and the count of rays.

/** Of a horde, a frame describes only the chosen guard. */
const chosenIn = frame => frame.watchers[frame.horde ? 0 : frame.chosen];

function goalOf({horde, game, thief}) {
  if (horde) return 'You are the green dot. Walk among 1,000 guards, and watch them notice you.';
  if (game.outcome !== 'playing') return game.outcome === 'caught' ? 'The guards have caught you.' : 'You got away with the gem.';
  if (thief.hasGem) {
    return game.isHunted ? 'You have the gem, but the way out is barred until the hunt ends. Hide!'
                         : 'You have the gem. Now get to the way out, at the top left.';
  }
  if (thief.isAtWayOut) return 'You cannot leave without the gem. It is at the bottom right.';
  if (game.isHunted) return 'You are hunted, and the gem is locked away until the hunt ends. Hide!';
  return thief.isAtGem ? 'Stay by the gem while you pick its lock.'
                       : 'You are the green thief. Steal the pink gem, and reach the way out.';
}

function endingOf({outcome, seconds, timesDetected}) {
  if (outcome === 'caught') return ['Caught', 'Next time, run round a corner into a shadow, crouch, and creep away from the ? mark.'];
  const found = ['nobody ever found you', 'you were found once'][timesDetected] ?? `you were found ${timesDetected} times`;
  return ['You got away with the gem', `It took ${seconds.toFixed(0)} s, and ${found}.`];
}

function showGame(level, frame) {
  const {game, thief} = frame;
  setText($('goal'), goalOf(frame));
  setText($('health'), frame.horde ? '' : '♥'.repeat(thief.health) + '♡'.repeat(level.fullHealth - thief.health));
  $('health').ariaLabel = `Health: ${thief.health} of ${level.fullHealth}`;
  setText($('strike-name'), game.canKnockOut ? 'Knock out' : 'Strike');
  for (const button of $('actions').children) {
    button.disabled = game.outcome !== 'playing' || (button.id === 'strike' && Boolean(frame.horde));
  }
  $('alarm').hidden = !game.alarm;
  setText($('alarm'), `Alarm: ${game.alarm}`);

  $('ending').hidden = game.outcome === 'playing';
  if ($('ending').hidden) return;
  const [title, text] = endingOf(game);
  $('ending').className = game.outcome;
  setText($('ending-title'), title);
  setText($('ending-text'), text);
}

function showNames(frame) {
  const names = frame.horde ? [] : frame.watchers.map(watcher => watcher.name);
  if ($('names').children.length !== names.length) {
    $('names').replaceChildren(...names.map((name, index) => make('button', {onclick: () => Module._choose(index)}, name)));
  }
  [...$('names').children].forEach((button, index) => setPressed(button, index === frame.chosen));
}

function showWhy({name, isCamera, alert, mood, distance, verdict, meterForYou, news, rows}) {
  $('why').style.setProperty('--alert', COLOURS[alert]);
  setText($('who'), `Why? Ask ${isCamera ? 'the ' : ''}${name}`);
  setText($('distance'), distance === null ? '' : `${distance.toFixed(1)} m`);
  setText($('mood'), mood);
  setText($('verdict'), verdict);
  setText($('news'), news.join(' '));
  $('meter').style.width = `${100 * meterForYou}%`;
  if ($('factors').children.length !== 2 * rows.length) {
    $('factors').replaceChildren(...rows.flatMap(([words]) =>
      ['dt', 'dd'].map(tag => make(tag, {className: /^(you show|speed|if you)/.test(words) ? 'total' : ''}))));
  }
  rows.flat().forEach((text, index) => setText($('factors').children[index], text));
}

/** It follows the newest line, unless the reader has scrolled up. */
function extendTimeline(lines) {
  if (lines.length === 0) return;
  const list = $('timeline');
  const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
  list.append(...lines.map(([seconds, who, what]) =>
    make('li', {}, make('time', {}, `${seconds.toFixed(0)} s `), make('b', {}, who), ` ${what}`)));
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

function showRays({cast, inView}) {
  const count = rays => rays.toLocaleString('en');
  setText($('saving'), cast > 0 ? `${(inView / cast).toFixed(1)}× fewer` : '');
  setText($('comparison'), `wary's crowd has cast ${count(cast)} rays, where a loop that casts one each frame ` +
                           `for every guard with you in view would have cast ${count(inView)}.`);
}

function showPanels(level, frame) {
  showGame(level, frame);
  showNames(frame);
  showWhy(chosenIn(frame));
  $('rays').hidden = !frame.horde;
  $('story').hidden = Boolean(frame.horde);
  if (frame.horde) showRays(frame.horde);
  else extendTimeline(frame.timeline);
}
