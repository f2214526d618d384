/** Text in which `*starred words*` are bold. */
export function Emphasised({ text }: { text: string }) {
  return (
    <>{text.split("*").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</>
  );
}
