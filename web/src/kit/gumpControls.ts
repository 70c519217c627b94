// The state of an open gump's controls. Elements are identified by the index of their draw call.
import type { Schemas } from './api';

type DrawCall = Schemas['GumpDrawCall'];

interface Reply {
  button: number;
  switches?: number[];
  texts?: { id: number; text: string }[];
}

export interface Controls {
  checked?: Record<number, boolean>;
  texts?: Record<number, string>;
  scroll?: Record<number, number>;
  pressed?: number;
  focus?: number;
}

export const isChecked = (calls: DrawCall[], index: number, controls: Controls) =>
  controls.checked?.[index] ?? calls[index]?.checked ?? false;

export const textOf = (calls: DrawCall[], index: number, controls: Controls) =>
  controls.texts?.[index] ?? calls[index]?.text ?? '';

/** The switches after a click on one: a checkbox flips, and a radio clears the rest of its group. */
export function toggled(calls: DrawCall[], index: number, controls: Controls): Controls {
  const checked = { ...controls.checked, [index]: !isChecked(calls, index, controls) };
  const clicked = calls[index];
  if (clicked?.type === 'radio') {
    calls.forEach((call, other) => {
      if (call.type === 'radio' && call.group === clicked.group) checked[other] = other === index;
    });
  }
  return { checked };
}

/** What the client sends for a button: the switches that are on and the text of every entry, from all pages. */
export function replyOf(button: number, calls: DrawCall[], controls: Controls): Reply {
  const switches: number[] = [];
  const texts: Reply['texts'] = [];
  calls.forEach((call, index) => {
    if (call.type === 'text_entry') texts.push({ id: call.entryId ?? 0, text: textOf(calls, index, controls) });
    if ((call.type === 'checkbox' || call.type === 'radio') && isChecked(calls, index, controls)) {
      switches.push(call.switchId ?? 0);
    }
  });
  return { button, switches, ...(texts.length > 0 && { texts }) };
}
