# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant confirm:
  yes: |
    Yes. / yep / yup / yes please / that's it / right / exactly / yes, that's right / uh-huh / okay
    yeah that's correct / you got it / that's what I said / yes it is / absolutely / mm-hmm
    yes yes / Yes, plum. / I did / yes I did / spot on / that's the one / it is / aye
    yes, that's my word / yes that's it / that is correct / yep that's right / sure / yeah it is
    right, yes / that's correct thanks / affirmative / you heard right / yes correct / correct yes
    yeah yeah / yes exactly / indeed / quite right / that's my word / yes I said that
    yes you got it / true / confirm / yes it was / that's right yes / correct thanks
    yeah that's it / yes that's correct / uh huh / that's the word / right you are / you've got it
    yes that is what i said / it's right / okay yes / yes indeed / yup that's it / that is right
    correct yeah / yeah right / exactly right / yes it is thanks
  yes by Ben: Ben, yes
  no: |
    No. / nah / no no no / wrong / no, that's wrong / not quite / that's not it / incorrect / Know.
    that's not right / no thanks / you misheard / no it isn't / not plum / no that's not my word
    nope, wrong / I didn't say that / cancel / no it's not / that's incorrect / no, wrong / not that
    no that's not right / negative / no sorry / you got it wrong / no I didn't / that isn't it
    not at all / wrong word / nope that's not it / it's not / false / no not that / that isn't right
    no that isn't it / that's not correct / no that's incorrect / not right / no it wasn't / no no
    that's not the word / you got that wrong / nah that's wrong / uh uh / no that's not it at all
    nope not that / no it's wrong / wrong wrong / that's not right no
  correct plum: |
    No, plum. / no plum / I said plum / no, it's plum / no, my word is plum / not plumb, plum / plum
    no, a plum / it was plum / nope, plum / plum, not thumb / no I meant plum / No, no, plum.
    not thumb, I said plum / wrong, it's plum / actually it's plum / no, the word was plum
    that's wrong, I said plum / no, not thumb, plum
  correct star fruit: no, star fruit
  correct score: no, my word is score
  correct otter: |
    no, otter / no it's otter / no I said otter / I said otter / not potter, otter / no, an otter
    nope it's otter / no the word is otter / no, I meant otter / it's otter not potter
    otter not potter / no no otter / wrong, otter / no sorry otter / not potter but otter
    no it was otter / I didn't say potter, I said otter / no, it's an otter / I meant otter
    it should be otter / nah, otter
  correct pear: |
    no pear / no i said pear / not bear pear / i said pear not bear / no it's pear
    nope i said pear / no it's a pear / no my word was pear / it's pear / no not bear pear
    no the word's pear / actually pear / sorry i meant pear
  correct oboe: |
    no oboe / no i said oboe / not elbow oboe / no it's an oboe / i said an oboe / oboe not elbow
  spell plum: P L U M / no, P-L-U-M / no, it's spelled p l u m
  lead_in: no, I said
  repeat: pardon
nonchalant confirm question=choice:
  letter D: Delta. / D / I said D / no, delta / dee / D as in dog / no, I wanted D, for dog / I'll go for the letter D
  name Ben: Ben / it was Ben
  first: the first one / first
  second: the second / the latter
  neither: neither / neither of them
  no: no
nonchalant confirm question=yes_no:
  yes: yes / I'm sure / do it
  no: no / never mind
nonchalant vote:
  yes: |
    yeah, that counts / I'll allow it / that's fine / fine by me / I vote yes / accept
    let it stand / okay / of course / sure, why not / it's valid / I'd say yes / give it to him
    that works / allowed / I agree / yes it does / I think so / I think it counts / count it
    thumbs up / I'll accept that / fair enough / good enough for me / it's good / definitely
    that's a word / I'm fine with that / yes it counts / that counts / I'd allow it / let it count
    it's fine / accept it / yeah allow it / I'm happy with that / that's okay / good / sounds good
    yep / it stands / I accept / that's acceptable / approve / I vote to allow it / it fits
    sure it does / yes from me / it does / go on then / that should count / I'll give you that
    seems fine / that's fair / yeah why not / in favour / looks good to me / it does count
    we allow it / yeah it counts / i'd accept that / fine / allow / that's allowed / yes allow it
    sure it counts / it should count / let's allow it / okay by me / i'm okay with it
    yes i think so / i vote for it / absolutely / count that / yes that counts / i'll allow that
    it's okay / i say yes / yeah fine / that's valid / let him have it
  no: |
    nope / it doesn't count / I vote no / reject it / not allowed / absolutely not
    I don't think so / no chance / that's not a word / disallow / I don't accept that / thumbs down
    no it doesn't / nah / that shouldn't count / I say no / don't allow it / not a chance
    doesn't fit / I disagree / invalid / doesn't count / no it does not count / I reject it
    not a word / I wouldn't allow it / no good / I vote against / that's not allowed / not valid
    definitely not / I say it doesn't count / no, reject / that doesn't fit
    I don't think it counts / not having it / it doesn't / deny / I'm against / not for me
    no, sorry / that's a no / I don't agree / throw it out / no that's not okay
    I vote to reject it / it isn't / nope doesn't count / it does not count / no i don't think so
    reject / don't count it / not in my book / that can't count / no way that counts
    that isn't valid / disallow it / never / i vote no on that / no that doesn't count
    i wouldn't count it / nope no way / it shouldn't count / i say no to that / that's not okay
  no by Ada: Ada, no / Ada votes no
  skip_player Ben: skip Ben's vote
