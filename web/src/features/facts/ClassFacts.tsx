import { Section } from '@/kit';
import Summary from './Summary';

interface Props {
  name: string;
  isItem: boolean;
  isMobile: boolean;
  isAbstract?: boolean;
}

/** The class view's section on an item or a creature. */
export default function ClassFacts({ name, isItem, isMobile, isAbstract }: Props) {
  if (isAbstract || !(isItem || isMobile)) return null;
  return (
    <Section title="When it is made">
      <Summary name={name} />
    </Section>
  );
}
