// Results as JUnit XML, which every CI system can show.

export interface TestCase {
  name: string;
  /** One line. A case without it has passed. */
  failure?: string;
  details: string[];
}

/** XML 1.0 cannot hold control characters, even escaped. */
const escape = (text: string): string =>
  text
    .replaceAll(/[^\P{Cc}\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replaceAll(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function junitOf(suite: string, cases: TestCase[], properties: Record<string, string> = {}): string {
  const counts = `tests="${cases.length}" failures="${cases.filter(({ failure }) => failure).length}" errors="0"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${suite}" ${counts}>`,
    '    <properties>',
    ...Object.entries(properties).map(
      ([name, value]) => `      <property name="${name}" value="${escape(value)}"/>`,
    ),
    '    </properties>',
    ...cases.flatMap(({ name, failure, details }) => {
      const text = escape(details.join('\n'));
      return [
        `    <testcase classname="${suite}" name="${escape(name)}">`,
        failure
          ? `      <failure message="${escape(failure)}">${text}</failure>`
          : `      <system-out>${text}</system-out>`,
        '    </testcase>',
      ];
    }),
    '  </testsuite>',
    '</testsuites>',
  ];
  return `${lines.join('\n')}\n`;
}
