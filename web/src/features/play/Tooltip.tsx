import { useEffect } from 'react';
import { clilocText, Exactness, shortName, Tip, useDebounced, type Schemas } from '@/kit';
import { useDetails, type Played } from './playthrough';
import { setScreen, useScreen } from './screen';
import type { Point } from './types';

export function TooltipLines({ lines }: { lines: Schemas['PlayLine'][] }) {
  return lines.map((line, index) => (
    <p key={index} className="tooltip-line" title={`Cliloc ${line.cliloc}`}>
      {clilocText(line)}
    </p>
  ));
}

/** The tooltip of what the pointer rests on. */
export function Tooltip({ played }: { played: Played }) {
  const hover = useScreen((screen) => (screen.menu || screen.held?.at ? undefined : screen.hover));
  const settled = useDebounced(hover?.serial);
  // What was under the pointer may be gone, and then reports no leaving.
  useEffect(() => setScreen({ hover: undefined }), [played.asked]);
  if (!hover || settled !== hover.serial) return null;
  const { ref, ...rest } = hover;
  return <Lines played={played} target={ref} {...rest} />;
}

interface Props extends Point {
  played: Played;
  target: string;
  serial: number;
  name: string;
}

function Lines({ played, target, serial, name, x, y }: Props) {
  const { data, error } = useDetails(played, target, serial);
  const details = data?.details;
  return (
    <Tip x={x} y={y}>
      <div className="play-tooltip">
        {details?.tooltip.length ? <TooltipLines lines={details.tooltip} /> : <p className="tooltip-line">{name}</p>}
        {details && <code>{shortName(details.object.class)}</code>}{' '}
        {details?.exact === false && <Exactness exact={false} />}
        {error && <code>{error.message}</code>}
      </div>
    </Tip>
  );
}
