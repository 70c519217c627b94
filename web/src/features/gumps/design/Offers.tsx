import { count, Icon, shortName } from '@/kit';
import { useDesign, type Offer, type Question } from './state';

const wider = {
  least: 'The fewest it can be',
  caller: 'All that the same call draws',
  helper: 'All that its line draws',
  shared: 'All that share the value',
};

/** Says which elements an offer takes in. */
export function describe({ scope, affects, selected }: Offer): string {
  const own = selected.length > 1 ? 'these' : 'this one';
  if (affects.length === 0) return scope === 'least' ? `Only ${own}` : `Only ${own}, where the value comes from`;
  return `${scope === 'least' ? 'Together' : wider[scope]}: ${count(affects.length, 'other')} too`;
}

/** Names the other gumps that an offer's code belongs to. */
export function SharedWith({ offer: { sharedWith } }: { offer: Offer }) {
  if (sharedWith.length === 0) return null;
  const names = sharedWith.map(shortName);
  const rest = names.length > 3 ? ` and ${count(names.length - 3, 'other gump')}` : '';
  return (
    <span className="design-warning" title={names.join(', ')}>
      This code also belongs to {names.slice(0, 3).join(', ') + rest}.
    </span>
  );
}

export const pointAt = (pointedAt?: Offer) => useDesign.setState({ pointedAt });

/** A question about an edit, or the reason why none was made. */
export function Offers() {
  const question = useDesign((state) => state.question);
  const refusal = useDesign((state) => state.refusal);
  if (question) return <Choices question={question} />;
  if (!refusal) return null;
  return (
    <div className="design-sheet row refusal" role="alert">
      <Icon name="warning" />
      <span className="grow">Not changed: {refusal.replace(/^nothing was \w+(, because of|:) /, '')}</span>
      <button
        type="button"
        className="button small quiet"
        aria-label="Dismiss"
        onClick={() => useDesign.setState({ refusal: undefined })}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function Choices({ question: { offers, answer } }: { question: Question }) {
  const [least] = offers;
  const finish = (offer?: Offer) => {
    answer(offer?.scope);
    document.querySelector<HTMLElement>('.design-surface')?.focus({ preventScroll: true });
  };
  return (
    <div
      className="design-sheet question stack"
      role="group"
      aria-label="How far the edit reaches"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        finish();
      }}
    >
      <div className="row">
        <span className="grow">
          {least?.affects.length
            ? 'The same code draws other elements, so this cannot change alone.'
            : 'This edit reaches further than the picture shows.'}
        </span>
        <button type="button" className="button small quiet" onClick={() => finish()}>
          Cancel
        </button>
      </div>
      {offers.map((offer) => (
        <button
          key={offer.scope}
          type="button"
          className="design-offer"
          autoFocus={offer === least}
          onClick={() => finish(offer)}
          onFocus={() => pointAt(offer)}
          onPointerEnter={() => pointAt(offer)}
        >
          <strong>{describe(offer)}</strong>
          <code>{offer.title}</code>
          {offer.caution && <span className="design-warning">{offer.caution}</span>}
          <SharedWith offer={offer} />
        </button>
      ))}
    </div>
  );
}
