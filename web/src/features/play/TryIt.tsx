import { useQuery } from '@tanstack/react-query';
import { Icon, Link, links, useClasses } from '@/kit';
import { classQuery, creationStep, guessArgument, requiredParameters } from './creation';
import { withPause } from './steps';

/** The class view's link to a playthrough that starts with one of the class. */
export default function TryIt({ name, isItem, isMobile }: { name: string; isItem: boolean; isMobile: boolean }) {
  return isItem || isMobile ? <Offer name={name} isMobile={isMobile} /> : null;
}

function Offer({ name, isMobile }: { name: string; isMobile: boolean }) {
  const type = useQuery(classQuery(name)).data;
  const classes = useClasses().data;
  if (type?.isAbstract || type?.isGeneric) return null;
  const args = type ? requiredParameters(type).map(guessArgument) : [];
  const step = type && classes && creationStep({ name: type.name, isOnGround: isMobile, args }, classes, []);
  return (
    <p className="row section" style={{ visibility: step ? undefined : 'hidden' }}>
      <Link className="button" to={links.play(withPause(step ?? ''))}>
        <Icon name="play" /> Try it
      </Link>
      <span className="soft">Play with one {isMobile ? 'beside you' : 'in your backpack'}.</span>
    </p>
  );
}
