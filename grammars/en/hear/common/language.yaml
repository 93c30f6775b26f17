# The words that sentences are made of, whatever they ask for. docs/grammar.md has the format.
version: 1

language:
  wake_words: [host, hosts, hoast, wordhost, word host]
  # Dropped wherever they stand.
  hesitations: [um, umm, ummm, uh, uhh, uhm, er, err, erm, ah, ahh, hm, hmm, hmmm, mm, mmm]
  # Not hesitations, though they begin like one.
  grunts: [uh huh, uh uh, uh oh, mm hmm]
  # Dropped from the middle of a command that does not match with them in.
  softeners: [actually, just, really, please, now, quickly, simply, honestly, exactly, currently, kindly]
  # Dropped from either end of anything, a free answer too.
  fillers: [
    okay, oh, ooh, please, thanks, thank you, alright, all right, actually, maybe, perhaps,
    probably, i think, i guess, i suppose, i reckon, sorry, excuse me, hey, anyway, obviously, of course,
    all along, the whole time,
  ]
  # Dropped from a command, but from a free answer only across a pause: "right whale".
  openers: [
    so, well, right, now, and, but, then, yeah, yep, fine, good, great, cool, sure, eh, go on,
    in that case, you know what, tell you what, let me see, let's see, let me think, why not,
    wait, hang on, hold on, look, like, this time, for my turn, hello, hi, oops, whoops,
  ]
  closers: [
    then, now, right now, for me, for us, for now, this time, instead, mate, cheers, ta, guys,
    everyone, everybody, folks, if you don't mind, if you please, if you would, will you, would you,
    very much, i'm afraid, already, again, too, as well, any more, anymore, on that, on this one,
    at all, to me, to us,
  ]
  # Dropped only before a pause: "No, challenge" is a challenge, and "no challenge" is not.
  asides: [
    no, nah, nope, yes, come on, my turn, my go, ha, aha, damn, got it, i know, easy,
    simple, nothing, fair enough, i admit it, i doubt it, i don't believe you, i'm stuck, my mistake,
    that was a mistake, that's wrong, that's not right, sod it, here goes,
  ]
  # Round the name of whoever is speaking: "it's Ada, album", "Ben says yes".
  before_speaker: [it is, this is, that was, buzz]
  after_speaker: [says, here, speaking, votes, buzz, buzzing]
  # With one of these, whoever is named is the speaker: "Ada, that was mine".
  self_references: [
    me, mine, my, here, this is, i am, i said, i did, i called, i shouted, i got, i have, i know,
    yours truly, speaking, buzzing,
  ]
  # An act that names nobody is about its speaker, or else about whoever was named last,
  first_person: [i, me, my name]
  # but not with one of these: "I'm Dana, and my son is eight".
  somebody_else: [my, our, his, their, everyone, everybody]
  # With one of these it is about all who were named last: "Ava and Mia, who are both eight".
  several_people: [both, they, them, are]
  # With one of these, a move is only being thought about or asked about.
  hedges: [
    if, unless, whether, suppose, when, maybe, perhaps, might, should, shall i, shall we, can i,
    can we, could i, could we, may i, do i, how about, would challenge, later, next, one more,
  ]
  # Next to an amount, these make it a change: "add ten seconds", "cut it by five".
  increases: [add, another, extra, more, longer, by]
  decreases: [less, fewer, shorter, "off", cut, reduce, decrease, lower, shorten]
  against: [against, versus, vs, v]
  # Before a hyphen these are no stutter: "re-read".
  prefixes: [re, co, de, un, ex, in, bi, pre, pro, non, e, t, x]
  # Said to a person, these are talk: "Ben, listen" is no call of Ben's.
  remarks: [
    listen, look, watch, careful, behave, concentrate, focus, hurry, quick, quickly, quiet, quietly,
    shush, hush, relax, breathe, chill, calm, settle, steady, easy, gently, slowly, stop, wait, sit,
    stay, stand, move, shift, budge, scoot, come, go, leave, enough, manners, language, elbows,
    honestly, seriously, really, darling, dear, love, sweetheart, sweetie, honey, mate, buddy,
    hello, goodbye, bye, goodnight, bedtime, dinner, phone, door, think, try, guess, answer, speak,
    louder, faster, slower, eat, drink, chew, swallow, finish, share, help, catch, smile, apologise,
    apologize, explain, remember, understand, ready, awake, alright, brilliant, excellent, amazing,
    wonderful, fantastic, genius, clever, bravo, congratulations, unlucky, lucky, nice, good, great,
    naughty, cheeky, rude, silly, cheat, cheater, cheating, liar, nonsense, rubbish, wrong, nearly,
    sorry, thanks, cheers, pardon, attention, patience, now, later, down, outside, upstairs, hands,
    feet, fingers, mind, beware, whisper, continue, quit, disgusting, gross, unbelievable,
  ]
  # A free answer with no carrier has none of these in it. Talk is full of them.
  talk: [
    i, me, my, myself, you, your, yours, yourself, he, him, his, she, her, it, we, us, our, they,
    them, their, this, that, these, those, there, here, what, who, whose, which, when, where, why,
    how, am, is, are, was, were, be, been, do, does, did, have, has, had, got, get, would, could,
    should, shall, not, no, never, so, too, very, really, just, anyone, anybody, someone, somebody,
    everyone, everybody, nobody, anything, something, nothing, everything, any, some, if, but, or,
    because, let, let's, oh, okay, yes, yeah, please, thanks, sorry, maybe, again, tonight, gosh,
    think, know, knows, knew, another, almost, nearly, already, said, want, wants, need, needs,
    always,
  ]
  # Good in a pair, as in "good dog", but no name of three or four words has one.
  prose: [
    good, bad, nice, lovely, great, hard, easy, tough, well, right, wrong, more, much, all, one,
    two, up, down, in, out, on, off, over, back, now, then, still, can, go, going, come, like, look,
    looks, keep, stop, put, take, make, give, pass, game, time, card, cards, letters, word, words,
    next, last, first, ever, quite, way, only, after, before, by, into, while, people,
  ]
  # At home inside a title or a name, but never at either end of one.
  links: [a, an, the, and, plus, of, to, for, with, at, from, about, as, than]
  # Stand between the two words of a pair, and are no part of it.
  joiners: [and, plus, with, versus, vs, or]
  # Templates and speech are both read with these written out. Any other 's reads as "is".
  contractions: {
    i'm: i am, i'll: i will, i've: i have, i'd: i would, we're: we are, we'll: we will,
    we've: we have, we'd: we would, you're: you are, you've: you have, they're: they are,
    that'll: that will, it's: it is, that's: that is, what's: what is, who's: who is,
    he's: he is, she's: she is, there's: there is, where's: where is, how's: how is,
    what'd: what did, what're: what are, what've: what have,
    don't: do not, doesn't: does not, didn't: did not, isn't: is not, aren't: are not,
    wasn't: was not, haven't: have not, hasn't: has not, can't: can not, couldn't: could not,
    shouldn't: should not, wouldn't: would not, won't: will not, let's: let's,
  }
  # Other ways of writing a word.
  variants: {
    ok: okay, pls: please, cannot: can not, gonna: going to, wanna: want to, gimme: give me,
    lemme: let me, dunno: do not know, gotta: got to, im: i am, ive: i have, its: it is,
    thats: that is, hes: he is, shes: she is,
    whats: what is, whos: who is, hows: how is, dont: do not, doesnt: does not,
    didnt: did not, isnt: is not, havent: have not, lets: let's, spelt: spelled, whiskey: whisky,
  }
  letters: {
    A: [a, alpha, alfa], B: [b, bravo], C: [c, charlie, charley], D: [d, delta], E: [e, echo],
    F: [f, foxtrot, fox trot], G: [g, golf], H: [h, hotel, aitch, haitch], I: [india],
    J: [j, juliet, juliett, juliette], K: [k, kilo], L: [l, lima], M: [m, mike],
    N: [n, november], O: [o, oscar], P: [p, papa], Q: [q, quebec], R: [r, romeo], S: [s, sierra],
    T: [t, tango], U: [u, uniform], V: [v, victor], W: [w, whisky, double you, double u],
    X: [x, x ray, xray], Y: [y, yankee], Z: [z, zulu, zed, zee],
  }
  # Letters that sound like everyday words, and what a recogniser writes for the rest.
  letter_sounds: {
    A: [ay, eh], B: [bee, be, bea], C: [see, sea, cee], D: [dee], E: [ee], F: [ef, eff],
    G: [gee], I: [i, eye, aye], J: [jay], K: [kay, cay], L: [el, ell, elle], M: [em, mic],
    N: [en], O: [oh, owe], P: [pea, pee], Q: [queue, cue], R: [are, ar], S: [es, ess],
    T: [tea, tee], U: [you, ewe, yew], V: [vee], X: [ex], Y: [why, wye],
  }
  # Written so, these are more often talk than the letters that they sound like.
  interjections: [aye, are, be, eh, gee, oh, see, tea, why, you]
  # "B as in banana"
  letter_cues: [as in, as in a, like in, like, for, as for, is for, of]
  doublers: [double]
  spaces: [space, hyphen, dash]
  ranges: [and, to, through]
  numbers: {
    zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
    ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
    seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
    sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  }
  # The words that join numbers: "a hundred and ten", "one point five", "two and a half".
  number_words: {one: [a], hundred: [hundred, hundred and], point: [point], half: [and a half]}

slots:
  letter: {reader: letter}
  clear_letter: {reader: letter, clear: true}
  spelling: {reader: spelling}
  clear_spelling: {reader: spelling, clear: true}
  name: {reader: name}
  names: {reader: name, most: 12}
  new_name: {reader: new_names, most: 1}
  new_names: {reader: new_names, most: 12}
  number: {reader: number}
  # How loud or fast: "1.5", "one and a half times", or "150%".
  level:
    reader: number
    signed: true
    units: {"": 1, times: 1, percent: 0.01, per cent: 0.01}
    percent_from: 20
    choices: {"0.25": ["[a] quarter"], "0.5": [half], "0.75": ["three (quarter|quarters)"],
              "2": [double, twice], "3": [triple, treble]}
  seconds:
    reader: number
    units: &time_units {second: 1, seconds: 1, secs: 1, more seconds: 1, a second: 1, minute: 60,
                        minutes: 60, more minute: 60, more minutes: 60, a minute: 60, of a minute: 60}
    choices: &times
      "30": ["half a minute"]
      "60": ["[a] minute"]
      "90": ["[a] minute and a half"]
      "120": ["[a] couple [of|more] minutes"]
  # Where nothing else could be meant, the unit may be left out: "set the timer to 45".
  time:
    reader: number
    signed: true
    units: {<<: *time_units, "": 1}
    choices:
      <<: *times
      "0.5": ["half a second"]
      "1": ["a second"]
      "1.5": ["[a] second and a half"]
      "2": ["[a] couple [of] seconds"]
  # Questions are put in too many ways to list. None of these words says what is being asked.
  glue:
    reader: glue
    most: 5
    words: [
      the, is, are, was, were, be, been, do, does, did, have, has, had, got, i, we, me, us, my, our,
      there, this, these, those, they, can, could, still, now, all, to, in, at, on, else, each,
      everyone, everybody, current, currently, moment, so, far, round, between, with, again,
    ]
  word: {reader: free, most: 1, talk: true}
  words: {reader: free, most: 7, talk: true}
  plain_word: {reader: free, most: 1}
  phrase: {reader: free, most: 5}
  # Each game adds its own name to these two.
  game: {reader: choice}
  topic: {reader: choice}

rules:
  can_you: "((can|could|would|will) you|just|you can|i (want|need|would like) you to)"
  can_we: "((can|could|may) (i|we)|shall we)"
  i_want: "(i|we) (want|need|would like)"
  lets: "(let's|let us|let me|<can_we>|<i_want> to|i wish to|how about (i|we)|why don't (i|we))"
  i_will: >-
    (i [will|shall|would|must]|ill|i am going to|(i will|i am going to) go ahead and|i (will|am going to) have to|i have to
    |we will|<lets>)
  do: "(<can_you>|<lets>)"
  tell_me: >-
    ([<can_you>] (tell|give|read|show|remind) (me|us) [of]|[<can_you>] (read [out]|list|say|repeat
    |announce|check|show|(go|run) through)|<can_we> (have|get|hear|check)|(let's|let me) (have|hear)|<i_want> [to (know|hear)])
  what_is: "([<tell_me>] what (is|was|are|were)|<tell_me>)"
  the_game: "(the|this|our) game"
  glue: "[{glue:_}]"
  that: "(that|it|this)"
  a: "(a|an|the)"
  a_bit: "(a (bit|little [bit]|touch|tad|lot)|slightly|much|even)"
  again: "(again|one more time|once (more|again))"
  i_said: "(i (said|meant [to say]|mean|was saying)|(it|that) (was|should be|should have been))"
  no: "(no [no] [no]|nope|nah)"
  yes: "(yes|yeah|yep|yup|yea|yah)"
