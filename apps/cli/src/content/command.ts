import { readContentFolder, sealContentFolder } from "@playpath/clinic";
import { Command } from "commander";

async function check(command: Command, dir: string): Promise<void> {
  const { releases, problems } = await readContentFolder(dir);
  if (problems.length > 0) command.error(problems.join("\n"));
  if (releases.length === 0) command.error(`error: ${dir} holds no concept or locale folders`);
  const count = (kind: string) => releases.filter((release) => release.kind === kind).length;
  console.log(`The content is sound. Concepts: ${count("concept")}. Locales: ${count("locale")}.`);
}

export function contentCommand(contentDir: string): Command {
  const content = new Command("content").description("check or seal a content folder");
  const subcommand = (name: string, description: string) =>
    content
      .command(name)
      .description(description)
      .argument("[dir]", "the content folder (default: the shipped content)");

  subcommand("check", "name every missing file, missing string and bad checksum").action(
    (dir: string | undefined, _options, command: Command) => check(command, dir ?? contentDir),
  );
  subcommand("seal", "record the checksums of the files as they are now, then check them").action(
    async (dir: string | undefined, _options, command: Command) => {
      await sealContentFolder(dir ?? contentDir);
      await check(command, dir ?? contentDir);
    },
  );
  return content;
}
