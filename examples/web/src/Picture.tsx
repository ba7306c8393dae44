/** The engine's picture of a board. It has no names in it, and so none of the users' text. */
export function Picture({ svg }: { svg: string }) {
  return <div class="picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}
