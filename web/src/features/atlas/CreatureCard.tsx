export function CreatureCard({ creature }: { creature: string }) {
  return <p>{creature}</p>;
}
