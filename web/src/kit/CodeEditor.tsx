import { standardKeymap } from '@codemirror/commands';
import { syntaxTree } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type StateEffect, type Text } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { changesAround, lineAfter } from './codeEdits';
import { csharp, holdsNames } from './csharp';
import { useViewState } from './viewState';
import './code.css';

/** A name in the text. Lines and columns count from 1. */
export interface CodeName {
  name: string;
  line: number;
  column: number;
}

/** A stretch of the text, with what is wrong there. One without columns is not shown. */
export interface CodeSpan {
  line: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
  message: string;
}

export interface CodeProps {
  label: string;
  text: string;
  /** The line to highlight. It is scrolled into view for each new history entry, and when `revealKey` changes. */
  line?: number;
  revealKey?: string | number;
  /** Called when an edit has moved the marked line. */
  onLineMoved?: (line: number) => void;
  /** A CSS class for some lines: `code-error` or `code-draws`. Keep its identity stable. */
  lineClasses?: ReadonlyMap<number, string>;
  /** Keep its identity stable. */
  underlined?: readonly CodeSpan[];
  /** Called when the user puts the cursor on a line. */
  onLine?: (line: number, column: number) => void;
  /** Makes names links, which a click or Enter follows. */
  onName?: (name: CodeName) => void;
}

const marks = new Compartment();
const underline = new Compartment();

function nameAt(state: EditorState, position: number | null) {
  const word = position === null ? null : state.wordAt(position);
  return word && holdsNames(syntaxTree(state).resolveInner(word.from, 1).name, state.doc.lineAt(word.from).text)
    ? word
    : null;
}

/** Underlines the name under the pointer, and reports the one that is followed. */
function nameLinks(onName: (name: CodeName) => void) {
  let underlined: number | undefined;
  const under = (event: MouseEvent, view: EditorView) =>
    event.target instanceof Element && event.target.closest('.cm-line') && pointsAtText(event, view)
      ? nameAt(view.state, view.posAtCoords(event))
      : null;
  const follow = ({ state }: EditorView, word: ReturnType<typeof nameAt>) => {
    if (!word || !state.selection.main.empty) return false;
    const line = state.doc.lineAt(word.from);
    onName({ name: state.sliceDoc(word.from, word.to), line: line.number, column: word.from - line.from + 1 });
    return true;
  };
  const followCursor = (view: EditorView) => follow(view, nameAt(view.state, view.state.selection.main.head));
  return [
    underline.of([]),
    keymap.of(['Enter', 'F12'].map((key) => ({ key, run: followCursor }))),
    EditorView.domEventHandlers({
      click: (event, view) => follow(view, under(event, view)),
      mousemove(event, view) {
        const word = event.buttons === 0 ? under(event, view) : null;
        if (word?.from === underlined) return;
        underlined = word?.from;
        const marks = word ? [Decoration.mark({ class: 'code-link' }).range(word.from, word.to)] : [];
        view.dispatch({ effects: underline.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
      },
    }),
  ];
}

/** Whether the pointer is over text. Past the end of a line, CodeMirror still reports that line's last word. */
function pointsAtText(event: MouseEvent, view: EditorView): boolean {
  const nearest = view.coordsAtPos(view.posAtCoords(event, false));
  return nearest !== null && Math.abs(nearest.left - event.x) <= view.defaultCharacterWidth;
}

function lineMarks(doc: Text, classes: Iterable<readonly [number, string]>) {
  const marks = [...classes]
    .filter(([line]) => line >= 1 && line <= doc.lines)
    .map(([line, name]) => Decoration.line({ class: name }).range(doc.line(line).from));
  return EditorView.decorations.of(Decoration.set(marks, true));
}

function spanMarks(doc: Text, spans: readonly CodeSpan[]) {
  const offset = (line: number, column: number) => Math.min(doc.line(line).from + column - 1, doc.line(line).to);
  const marks = spans.flatMap(({ line, column, endLine = line, endColumn = 1, message }) => {
    if (!column || endLine > doc.lines) return [];
    const [from, to] = [offset(line, column), offset(endLine, endColumn)];
    // Something that is missing has no width, so the character before it is marked.
    const start = from < to ? from : Math.max(from - 1, doc.line(line).from);
    const end = Math.min(Math.max(to, start + 1), doc.length);
    const mark = Decoration.mark({ class: 'code-wrong', attributes: { title: message } });
    return start < end ? [mark.range(start, end)] : [];
  });
  return EditorView.decorations.of(Decoration.set(marks, true));
}

/** The scroll state of a file, saved for Back. */
interface SavedScroll {
  doc: Text;
  topLine: number;
  scroll: StateEffect<unknown>;
  revealKey?: string | number;
}

const topLineOf = (view: EditorView) =>
  view.state.doc.lineAt(view.lineBlockAtHeight(view.scrollDOM.scrollTop).from).number;

function scrollToLine(view: EditorView, line: number): void {
  const target = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
  if (view.hasFocus && view.state.doc.lineAt(view.state.selection.main.head).number === target.number) return;
  const yMargin = Math.min(120, view.dom.clientHeight / 3);
  view.dispatch({
    selection: { anchor: target.from },
    effects: EditorView.scrollIntoView(target.from, { y: 'start', yMargin }),
  });
}

export default function CodeEditor({
  label,
  text,
  line,
  revealKey,
  lineClasses,
  underlined,
  onLine,
  onLineMoved,
  onName,
}: CodeProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const viewState = useViewState();
  const firstText = useEffectEvent(() => text);
  const reportLine = useEffectEvent((number: number, column: number) => onLine?.(number, column));
  const reportName = useEffectEvent((name: CodeName) => onName?.(name));
  const linked = onName !== undefined;

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: firstText(),
      extensions: [
        EditorState.readOnly.of(true),
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (!update.transactions.some((change) => change.isUserEvent('select'))) return;
          const { head } = update.state.selection.main;
          const { number, from } = update.state.doc.lineAt(head);
          reportLine(number, head - from + 1);
        }),
        linked ? nameLinks((name) => reportName(name)) : [],
        keymap.of([...searchKeymap, ...standardKeymap]),
        [lineNumbers(), drawSelection(), search({ top: true }), highlightSelectionMatches()],
        [csharp, marks.of([])],
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, linked]);

  const followLine = useEffectEvent((before: Text, after: Text) => {
    const moved = line && line <= before.lines ? lineAfter(before, after, line) : line;
    if (moved && moved !== line) onLineMoved?.(moved);
  });

  // On a save, apply the difference, so that the same code stays in view.
  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const [before, after] = [view.state.doc, view.state.toText(text)];
    if (before.eq(after)) return;
    const changes = changesAround(before, after, topLineOf(view));
    const scroll = view.scrollSnapshot().map(changes) ?? [];
    view.dispatch({ changes, effects: [marks.reconfigure([]), underline.reconfigure([]), scroll].flat() });
    followLine(before, after);
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    const classes = [...(lineClasses ?? []), [line ?? 0, 'code-current'] as const];
    view?.dispatch({
      effects: marks.reconfigure([lineMarks(view.state.doc, classes), spanMarks(view.state.doc, underlined ?? [])]),
    });
  }, [text, label, linked, line, lineClasses, underlined]);

  // This is a layout effect because its cleanup runs while the editor is still mounted and has its scroll position.
  useLayoutEffect(
    () => () => {
      const view = editor.current;
      if (!view) return;
      const saved: SavedScroll = {
        doc: view.state.doc,
        topLine: topLineOf(view),
        scroll: view.scrollSnapshot(),
        revealKey,
      };
      viewState.set(`source of ${label}`, saved);
    },
    [viewState, label, revealKey],
  );

  const show = useEffectEvent((view: EditorView) => {
    const saved = viewState.get(`source of ${label}`) as SavedScroll | undefined;
    if (line) scrollToLine(view, line);
    if (!saved || saved.revealKey !== revealKey) return;
    view.dispatch({ effects: saved.scroll.map(changesAround(saved.doc, view.state.doc, saved.topLine)) });
    followLine(saved.doc, view.state.doc);
  });
  useEffect(() => {
    if (editor.current) show(editor.current);
  }, [viewState, label, linked, revealKey]);

  return <div className="code" ref={parent} />;
}
