// Small tools for the page's elements, and for calling the C++.

const $ = id => document.getElementById(id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves the same text alone, so that it can be selected, and is read aloud only once. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const setPressed = (button, isPressed) => button.setAttribute('aria-pressed', isPressed);

/** Calls a function of main.cpp that returns JSON. */
function call(name, ...values) {
  const types = values.map(value => typeof value === 'string' ? 'string' : 'number');
  return JSON.parse(Module.ccall(name, 'string', types, values));
}
