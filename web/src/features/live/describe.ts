import type { ShardEvent } from './events';

/** The template for each kind. {field} is that field of the event, or its name if it is a mobile or an item. */
const templates: Record<string, string> = {
  'server.hello': '{shard} connected',
  'server.save': 'Saved {items} items and {mobiles} mobiles',
  'server.shutdown': 'The shard shut down',
  'server.crash': 'The shard crashed with {exception}',
  'bridge.down': 'The link to the shard ended',
  'bridge.error': '{message}',
  'player.login': '{player} logged in',
  'player.logout': '{player} logged out',
  'player.created': '{player} was created',
  'player.death': '{player} was killed by {killer}',
  'player.murdered': '{player} was murdered by {murderer}',
  'player.skill': '{player} raised {skill} to {base}',
  'player.fame': '{player}: fame from {old} to {new}',
  'player.karma': '{player}: karma from {old} to {new}',
  'player.quest': '{player} completed {quest}',
  'player.speech': '{player}: {text}',
  'creature.killed': '{player} killed {creature}',
  'gold.change': '{account}: gold from {old} to {new}',
  'vendor.trade': '{player} with {vendor}: {side} {item} at {unitPrice}',
  'vendor.sale': '{buyer} bought {item} from {owner} for {price}',
  'cheat.fastwalk': '{player} moved too fast',
  'audit.command': '{actor}: [{command} {arguments}',
  'audit.set': '{actor} set {property} of a {targetType} from {old} to {new}',
  'sweep.vitals': '{online} online',
  'house.decay': 'The house of {owner} went from {old} to {new}',
  'economy.supply': 'Players hold {total} gold',
  'link.requested': '{player} asked for a link code',
  'world.expired': '{type} of {run} expired: {outcome}',
};

function formatField(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return value.toLocaleString();
  if (Array.isArray(value)) return value.map(formatField).join(' ');
  const { name, type } = (value ?? {}) as { name?: string; type?: string };
  return [name, type].find(Boolean) ?? 'something';
}

const gapTemplates: Record<string, string> = {
  queue: '{count} events were lost from the shard’s full queue',
  retention: '{count} events are no longer kept',
  stop: 'Events may have been lost when the shard stopped',
  restored: 'Events may have been lost: the gateway’s database was restored',
  error: 'An event was lost, since the plugin could not describe it',
  disabled: 'Events were not sent while the bridge was switched off',
};

/** One line of text for an event. It is empty for an unknown kind. */
export function describe(event: ShardEvent): string {
  const template =
    event.kind === 'bridge.gap'
      ? (gapTemplates[String(event.reason)] ?? 'Events were lost ({reason})')
      : templates[event.kind];
  return (template ?? '').replace(/\{(\w+)\}/g, (_, field: string) => formatField(event[field]));
}
