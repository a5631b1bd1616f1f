/** Users' own backticks come escaped, so only our texts have these. */
const COMMAND_IN_CODE = /(?<!\\)`\/([^`\n]+)`/g;

interface Named {
  name: readonly [english: string, hungarian: string];
  subcommands?: readonly Named[];
}

function spellingsOf(entry: Named): [spelling: string, defaultNames: string][] {
  const paths = entry.subcommands?.map((sub) => [entry, sub]) ?? [[entry]];
  return paths.flatMap((path) => {
    const english = path.map(({ name }) => name[0]).join(" ");
    return [english, path.map(({ name }) => name[1]).join(" ")].map((spelling): [string, string] => [
      spelling,
      english,
    ]);
  });
}

/**
 * Turns a command that a text names, such as `/pakli lead`, into a mention. A client in another language does not know
 * that name, and would post what is typed after it for all to read. A mention can be clicked in any client.
 */
export class CommandMentions {
  /** By default name. Empty until Discord has told them. */
  ids: ReadonlyMap<string, string> = new Map();
  private readonly defaultNames: Map<string, string>;

  constructor(commands: readonly Named[]) {
    this.defaultNames = new Map(commands.flatMap(spellingsOf));
  }

  /** Where mentions would take the text past `most`, it gets the default names, which every client knows. */
  link(markdown: string, most: number): string {
    const linked = this.rewrite(markdown, this.ids);
    return linked.length <= most ? linked : this.rewrite(markdown, new Map());
  }

  private rewrite(markdown: string, ids: ReadonlyMap<string, string>): string {
    return markdown.replace(COMMAND_IN_CODE, (span: string, typed: string) => {
      const words = typed.split(" ");
      const length = this.defaultNames.has(words.slice(0, 2).join(" ")) ? 2 : 1;
      const path = this.defaultNames.get(words.slice(0, length).join(" "));
      if (path === undefined) return span;
      const id = ids.get(path.replace(/ .*/, ""));
      const options = words.slice(length).join(" ");
      return `${id ? `</${path}:${id}>` : `\`/${path}\``}${options && ` \`${options}\``}`;
    });
  }
}
