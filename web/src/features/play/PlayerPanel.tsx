import { useState } from 'react';
import { FilterBox, Icon, matcher, Section, type Schemas } from '@/kit';
import { freeName } from './creation';
import { addStep } from './playthrough';
import type { Scene } from './types';
import { ValueField } from './ValueField';

type Stat = Schemas['PlayNumber'];

function StatField({ stat: { name, value, code, isFixed } }: { stat: Stat }) {
  return (
    <ValueField
      type="number"
      step="any"
      aria-label={name}
      value={String(value)}
      disabled={isFixed}
      onCommit={(typed) => addStep(`set ${code} = ${typed}`)}
    />
  );
}

/** The player's access, stats and skills. */
export function PlayerPanel({ scene: { player, players, names } }: { scene: Scene }) {
  const [filter, setFilter] = useState('');
  const matches = matcher(filter);
  const options = (values: string[]) => values.map((value) => <option key={value}>{value}</option>);
  const others = players.filter((name) => name !== player.ref);
  return (
    <>
      <Section title={player.name}>
        <div className="stack">
          <div className="values">
            <label>
              <span>Access</span>
              <select
                name="access"
                value={player.access}
                onChange={({ target }) => addStep(`set me.AccessLevel = AccessLevel.${target.value}`)}
              >
                {options(player.accesses)}
              </select>
            </label>
            {player.stats.map((stat) => (
              <label key={stat.name}>
                <span className="clip">{stat.name}</span>
                <StatField stat={stat} />
              </label>
            ))}
          </div>
          <div className="row">
            <Step label="Log in" step="login" />
            {player.isConnected && <Step label="Log out" step="logout" />}
            <Step label="Add a player" step={`player ${freeName('Friend', [...names, ...players])}`} />
            {players.length > 1 && others.map((name) => <Step key={name} label={`Be ${name}`} step={`as ${name}`} />)}
          </div>
        </div>
      </Section>
      <Section title="Skills">
        <div className="stack">
          <FilterBox label="Filter skills" value={filter} onChange={setFilter} />
          <div className="values">
            {player.skills
              .filter(({ name }) => matches(name))
              .map((skill) => (
                <div key={skill.name}>
                  <span className="clip">{skill.name}</span>
                  <span className="skill">
                    <StatField stat={skill} />
                    <button
                      type="button"
                      className="tool"
                      aria-label={`Use ${skill.name}`}
                      title="Use the skill"
                      onClick={() => addStep(`skill ${skill.name}`)}
                    >
                      <Icon name="play" />
                    </button>
                  </span>
                </div>
              ))}
          </div>
        </div>
      </Section>
    </>
  );
}

function Step({ label, step }: { label: string; step: string }) {
  return (
    <button type="button" className="button small" onClick={() => addStep(step)}>
      {label}
    </button>
  );
}
