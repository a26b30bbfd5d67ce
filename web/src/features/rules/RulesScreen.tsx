import { Board } from "../../board/Board";
import { readFrame } from "../../board/frame";
import { sampleFrame, sampleGame } from "../../board/sample";
import { useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { rulesText as text } from "../../strings/rules";
import { rulesName, rulesSummary } from "../../strings/terms";
import "./rules.css";

const firstWin = sampleGame.findIndex(({ decides, sends }) => decides && sends);
const firstFree = sampleGame.findIndex(({ decides, sends }) => !decides && !sends);

const steps = [
  { ...text.send, frame: sampleFrame(1), preview: sampleGame[1] },
  { ...text.win, frame: { ...sampleFrame(firstWin + 1), turn: null } },
  { ...text.free, frame: sampleFrame(firstFree + 1) },
  { ...text.line, frame: sampleFrame(sampleGame.length) },
];

const variants = [
  {
    rules: "most-boards",
    frame: readFrame(
      "most-boards",
      "xxxo.o.../ooo.x.x../x.o.x.o.x/.xo.xo.x./o.xo..ox./x.o.o.ox./ox.x..ooo/xo.x.ox../.o.o..xxx",
      "xoxxoooxx",
    ),
  },
  {
    rules: "open-boards",
    frame: readFrame(
      "open-boards",
      "....o..../........./....o..../........./xxx.....o/........./........./........./....x...o x 5 ....x....",
    ),
  },
  { rules: "classic", frame: { ...readFrame("classic", "o.x.xox.."), line: [3, 5, 7] } },
] as const;

export default function RulesScreen() {
  useTitle(text.title);
  return (
    <main class="page rules">
      <h1>{text.title}</h1>
      <p class="soft rules-intro">{text.intro}</p>
      <ol class="rules-steps">
        {steps.map(({ title, text, ...picture }) => (
          <li key={title}>
            <Board {...picture} description={title} />
            <h2>{title}</h2>
            <p class="soft">{text}</p>
          </li>
        ))}
      </ol>
      <h2>{text.variants}</h2>
      <ul class="rules-variants">
        {variants.map(({ rules, frame }) => (
          <li key={rules}>
            <Board frame={frame} description={rulesSummary[rules]} />
            <h3>{rulesName[rules]}</h3>
            <p class="soft">{text.variant[rules]}</p>
          </li>
        ))}
      </ul>
      <h2>{text.keyboard}</h2>
      <p class="soft rules-intro">{text.keys}</p>
      <a class="button primary" href="/">
        {t("shell-to-start")}
      </a>
    </main>
  );
}
