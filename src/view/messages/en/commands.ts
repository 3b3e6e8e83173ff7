import {
  MAX_END,
  MAX_INPUT_CHARACTERS,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_MOVES_FROM_A_STATE,
  MAX_NESTING,
  MAX_WRITTEN_MOVES,
  type Limits,
} from '../../../base/index.js';
import { BUILTINS, printNumber } from '../../../rules/index.js';
import { code, t, type Text } from '../../text.js';

/**
 * The first two may be 100 characters long. A command that takes no input has no hint, and Discord
 * then offers no option for it. The guide is what `/help NAME` adds.
 */
type CommandWords = readonly [description: string, inputHint: string | undefined, guide: Text];

const words = (...parts: CommandWords): CommandWords => parts;

export const help = {
  heading: t`numhop turns one number into another in the fewest operations`,
  firstSteps: [
    t`For an answer: «/calc 10», «/atob 2 162», «/fourops 7 392»`,
    t`To learn BFS: «/learn», and then «/problem 1697»`,
    t`To find out why your program is wrong: «/submit 1697»`,
  ],
  more: t`«/help all» lists every command.`,
  chooseGroup: 'What would you like to do?',
  chooseCommand: 'Read about a command',
  groups: {
    solve: t`Get an answer`,
    learn: t`Learn`,
    debug: t`Find out why yours is wrong`,
    play: t`Play`,
    organise: t`Run a study group`,
  },
  footer: t`«/help solve» and the like show a command in full. In Discord, «private» shows a reply to you alone.`,
  limits: ({ timeMs, memoryBytes }: Limits): Text =>
    t`Limits of /solve: ${MAX_INPUT_CHARACTERS} characters, ${MAX_WRITTEN_MOVES} written moves, ${MAX_MOVES_FROM_A_STATE} moves from one state, nesting ${MAX_NESTING}, ends up to ${printNumber(MAX_END)}, intermediate values up to 10^${MAX_INTERMEDIATE_EXPONENT}, ${timeMs / 1000} s and ${memoryBytes / 2 ** 20} MiB a search.`,
};

export const commands = {
  calc: words(
    'The strange calculator: from 1 to N by doubling and dividing by 3',
    'N, from 0 to 99999. Example: 10',
    t`«Mul» doubles. «Div» divides by 3 and rounds down. A value above 99999 breaks the calculator.`,
  ),
  atob: words(
    'A → B (Baekjoon 16953): double, or append a 1',
    'A and B, up to 10^100. Example: 2 162',
    t`The judge wants the number of operations plus one, or -1.`,
  ),
  fourops: words(
    'Four operations (Baekjoon 14395): combine the number with itself',
    's and t, up to 10^100. Example: 7 392',
    t`The judge wants the shortest string of symbols, and of several the first in the order «* + - /».`,
  ),
  solve: words(
    'Solve a puzzle with your own rules',
    'FROM TO using MOVES [in LO..HI]. Example: 5 17 using -1, +1, *2',
    [
      t`Write «START GOAL using MOVE, MOVE, ... [in LO..HI] [where CONDITION]». For GOAL you may write «until CONDITION», «maximize EXPRESSION» or «minimize EXPRESSION».\n`,
      t`End with «at most 7» to limit the cost, or with «given a=[2, 3, 1]» to name a list for «a[i]», «len(a)» and «for k in a». «divisors(x)» and «factors(x)» are sets too.\n`,
      t`A move is «[NAME:] RESULT [for k in 1..9] [if CONDITION] [cost N]», as in «Half: x/2 if even cost 0». «-1» is short for «x-1».\n`,
      t`A state may be a tuple: «(s=1, c=0) until s==18 using (s, s), (s+c, c)».\n`,
      t`Expressions have «+ - * / % ^», brackets and ${code(Object.keys(BUILTINS).join(' '))}. Conditions have «== != < <= > >=», «in», «not», «and» and «or».\n`,
      t`The best path has the least cost, then the fewest moves, then comes first in the order you listed.`,
    ],
  ),
  maze: words(
    'The shortest way through a maze',
    'Rows of # . S G with / between them. Example: S..#/.#../...G',
    [
      t`«#» is a wall, «.» an open cell, «S» a start and «G» a goal. There may be several starts and goals. Put «/», a space or a line break between the rows.\n`,
      t`After the map may come «diagonal» (eight ways), «knight» (a chess knight's jumps) or «break 2» (through at most 2 walls).\n`,
      t`In Discord, attach a text file, or send the command empty to get a form.`,
    ],
  ),
  judge: words(
    "An online judge's exact output, or the puzzle's rules",
    'A puzzle, then its input. Example: boj-1697 5 17',
    t`Name a puzzle by id, number, title or link. With no input you get its rules. «/problem» lists them all, by topic. Paste a board or a graph on one line or many, or attach it as a file.`,
  ),
  problem: words(
    'Read a problem, or browse them from easy to hard',
    'A puzzle, a topic, or nothing. Example: 1697',
    t`The statement is enough to write a program, and gives no method away. Hints come in private.`,
  ),
  learn: words(
    'Learn BFS by running it yourself',
    "Nothing, a lesson's number, or a puzzle and its input. Example: 3",
    t`Breadth-first search tries every way of one move, then of two, and so on, so the first to reach the goal is a shortest. «/learn» teaches it in short lessons with code, from the first queue to mazes, and resumes where you were. «/learn java» or «/learn c++» changes the code's language. «/learn 1697 5 17» steps through that search.`,
  ),
  explain: words(
    'See the BFS: its levels and its tree',
    'A puzzle and its input, or a /solve line. Example: atob 2 162',
    t`This is the forward search that you would write. It takes a /solve line too. For a board it shows the wave and the path, and «/explain 2178» alone shows the sample. Of several cases it shows the first. «/explain daily» works once you have a result on it.`,
  ),
  check: words(
    'Check your answer, and see why it is wrong',
    'A puzzle, its input, = and your answer. Example: fourops 7 392 = +*+',
    t`After «=» comes the judge's output (with « / » for a line break), your moves, or your values. It takes a /solve line too.`,
  ),
  submit: words(
    'Have your program judged, and its mistake named',
    'A problem, and perhaps one input to run your program on. Example: 1697',
    t`Paste C, C++, Python, JavaScript or Java into the form, or give a «file». For code that is already posted, choose «Judge this code» in the message's Apps menu. «/submit 1697 5 17» runs your program on that one input. A /solve line whose ends are ranges works as a problem too. Only you see the verdict, and the code is never stored.`,
  ),
  cases: words(
    'Tricky test cases, with their answers',
    'A puzzle, or a /solve line whose ends are ranges. Example: atob',
    t`Every input obeys the judge's constraints, and a larger set comes as a file. For rules of your own: «/cases 1..100 1..1000 using +1, *2, *3».`,
  ),
  map: words(
    'Map a whole range: the hardest targets, and the unreachable ones',
    'A puzzle with one end, or a line with no goal. Example: boj-1697 5',
    t`Leave the goal out, as in «/map 1 using *2, /3 in 0..99999». Where a puzzle's goal is fixed, the map runs backward from it.`,
  ),
  challenge: words(
    'Post a puzzle for the group to play',
    'Nothing, easy, medium, hard, a puzzle, or a /solve line. Example: atob 2 162',
    t`The card keeps the answer hidden. A solve is worth 3 points, less one for each hint or failed try, and at least 1. One whose ends you chose pays you nothing, nor does a private one. Those that you start pay you 9 a day at most. For a board or a graph, as in «/challenge 2178», numhop poses a small input, and you have one try to answer it by hand.`,
  ),
  daily: words(
    "Today's puzzle, the same for everyone",
    undefined,
    t`It gets harder from Monday to Sunday. Solve it on its day to keep your streak.`,
  ),
  duel: words(
    'Race another member on a new puzzle',
    'A level or a topic, and perhaps a mention. Example: easy',
    t`Whoever accepts gets the same new puzzle as you. The first shortest path wins, with no hints. «/leaderboard duels» has the ratings.`,
  ),
  leaderboard: words(
    "The server's ranking, your rank and the streaks",
    'week (the default), last week, all, duels, or a problem. Example: 1697',
    t`A week starts on Monday, in the server's time zone. Duels are ranked by Elo. «/leaderboard 1697» lists who has an accepted program for that problem. A first Accepted is worth 5 points, unless you opened the solution before.`,
  ),
  assign: words(
    'Set homework with a deadline',
    'TITLE: PROBLEMS by DEADLINE. Example: Week 3: 1697, 13549 by friday 21:00',
    t`It takes Manage Server. The channel becomes the class. An item is a problem, «lesson 3» or a link, and «3 costs» picks three problems of a topic that the class has not had. A reminder goes out a day before the deadline, and a summary after it.\n«/assign next by sunday» sets the next week of a ready course.\n«/assign extend Week 3 by sunday 21:00», «/assign add Week 3: 2178» and «/assign remove Week 3: 2178» correct homework, and keep its marks.\n«/assign cancel Week 3» ends it, and «/assign undo Week 3» brings it back.\n«/assign» alone lists what is open, and «/assign members» the class.`,
  ),
  progress: words(
    'See who has done the homework',
    'A title, term or @member. Nothing shows the homework that is due next',
    t`«/progress term» shows the whole term, and «/progress @member» or «/progress me» one member's marks. An organiser also gets, in private, the commonest mistakes and a spreadsheet.`,
  ),
  save: words(
    "Save rules as this server's own puzzle",
    'NAME: RULES. Example: stairs: 1..100 1..1000 using +1, *2, *3',
    t`It takes Manage Server. The name then works wherever a puzzle's does. Add «statement:» and your own words after the rules. «/save» alone lists them, and «/save delete stairs» removes one.`,
  ),
  schedule: words(
    'Post the daily puzzle in this channel',
    'A time and zone, perhaps weekdays and a level or topic, or off. Example: 09:00 Asia/Seoul',
    t`It takes Manage Server, and sets the server's time zone. «/schedule 9am mon wed fri easy» adds weekdays and a level, and «daily mixed» undoes that. «/schedule» alone shows the setting, and «/schedule off» stops the posts.`,
  ),
  privacy: words(
    'See what is stored about you, and delete it',
    undefined,
    t`numhop stores ids and results, never names or messages.`,
  ),
  help: words(
    'What numhop can do, with examples',
    'A command to read about. Example: solve',
    help.footer,
  ),
};
