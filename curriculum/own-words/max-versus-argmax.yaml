id: max-versus-argmax
skill: argmax
level: 1
ask: You have the chance of each class. How do max and argmax differ?
hint: Try it on cat 0.2, dog 0.7, fox 0.1. What would each one hand back?
model_answer: Max is the biggest chance itself, and argmax is the class that has that chance.
ideas:
  - id: max-is-value
    credit: "Yes: max is the biggest value itself."
    ask: And what does max hand back?
    choice:
      ask: The chances are cat 0.2, dog 0.7, fox 0.1. What is the max?
      right: "0.7"
      wrong:
        dog: Dog is the class that has the biggest chance, so it is the argmax.
        "1": That is the total of the chances, not the biggest one.
    patterns:
      - max $gives|look|compare|scan|go .. $compound .. $value
      - max ... $gives .. without:$which $value unless max .. without:$value $which + $pause|with|that|which
      - max ... $gives + the + $biggest + 1|$pause
      - $value .. $gives|$pause|what + the|what|called|by|from + max unless $which .. $value + is + the + max
      - $value ... without:$which is|=|$pause + max + $pause|$conjunction|give unless $which .. $value + is + max unless $which + $pause + max + $pause
      - $value .. is + the + max unless $which .. $value + is + the + max
      - max + $pause + $value
      - $value + from|with|via|using|for|come_from + max
      - max .. $gives + $decimal|80|60|70|90|50|45
      - max .. without:$which what + is + the + $biggest
      - max .. without:$which $gives + the + $biggest + $pause|$conjunction|1|itself|argmax
      - $value ... is + given_by + max
      - $value + $pause + which + is + the + max
      - max $gives .. class|label|winner|favourite|front_runner|category + $value
      - max $gives .. without:$which $value
      - $pause|$conjunction + max + $value + $pause|$conjunction
      - max + $pause|what|how + $value
      - max + $value + is + the|how .. $value|$biggest
      - use|with|from + max .. get|find .. without:$which $value
      - $pause|$conjunction max .. without:$which $value unless $pause + with|has + the + max
      - max $gives .. max + $value
      - $value .. is + what + max + $gives
      - $value ... without:$which is + denoted|called|named|known_as|termed + max|the_max
      - $value + $gives + the|it_is max + $pause unless $which .. $value + is + the + max
      - $value .. of .. is|= + max|the_max
    replies:
      - $value unless $which + $pause|with|that unless $smallest|average|total|sum|same
      - $value + of .. $which
    denials:
      - max + is_not|do_not .. any:$value unless max ... $value
  - id: argmax-is-class
    credit: "Yes: argmax says which class wins."
    ask: And what does argmax hand back?
    choice:
      ask: The chances are sun 0.3, rain 0.6, snow 0.1. What is the argmax?
      right: rain
      wrong:
        "0.6": That is the biggest chance itself, so it is the max.
        snow: Snow has the smallest chance. Argmax looks for the biggest.
    patterns:
      - argmax .. without:$value $which
      - argmax ... $gives .. without:$value $which
      - argmax ... $gives + the + 1 + that|with|which|who
      - argmax ... $gives .. any:$value + of + x|k|y
      - $which ... $gives|$pause + the|what|called|by|from + argmax
      - $which ... is|=|$pause + argmax + $pause|$conjunction|give
      - argmax + $pause + $which
      - $which + from|with|via|using|for|come_from + argmax
      - argmax ... keep|give|return|tell .. without:$value $which
      - argmax + is|=|give|return + b|c|2|3 + $pause|$conjunction
      - $which + is + given_by + argmax
      - $which ... which + is + the + argmax
      - $which ... is + denoted|called|named|known_as|termed + argmax|the_argmax
    replies:
      - $which unless $value .. of .. $which unless $smallest|average|random|same|any
      - $which .. $biggest|max|it|that
      - the_1 + that|with|which|who
    denials:
      - argmax + is_not|do_not .. any:$which unless argmax ... $which
misconceptions:
  - id: swapped
    name: mixing up max and argmax
    say: The two are mixed up there. Max says how big the biggest chance is. Argmax says which class has it.
    patterns:
      - argmax $gives .. without:$which $value + $pause|$conjunction|itself|max unless argmax ... $which + $pause|that|with|which|have|it unless average|sum|second|also|both
      - argmax $gives .. without:$which $value + of .. $which unless $value + of + x|k|y unless number_of
      - argmax + is|=|give|return|and_you_get + $decimal
      - max + is|= + dog|cat|rain|fox
      - max $gives .. without:$value $which unless $compound unless max .. $which + $value unless max .. what .. is|store unless argmax ... that|the|with + max + is + $pause unless max .. entry|element + itself
      - $which + $pause + max + $pause ... $value + $pause + argmax
      - $value + is + the + argmax + $pause|$conjunction unless $which .. $value + is + the + argmax
      - $value ... is + argmax + $pause ... $which ... is + max + $pause
      - $value + $pause + argmax + $pause ... $which ... $pause + max + $pause unless $which .. $value + $pause + argmax
      - argmax + is + the + class_probability
      - argmax + is|=|give|return + the + max + $value unless argmax ... $which
      - max $gives + who|which .. $value ... argmax $gives + $value
      - $value + is + called|named|denoted + argmax|the_argmax unless $which .. $value + is + called|named|denoted + argmax|the_argmax
  - id: same-thing
    name: thinking max and argmax are the same
    say: They look for the same winner but hand back different things. For cat 0.2 and dog 0.8, the max is 0.8 and the argmax is dog.
    patterns:
      - they|both|it|max|argmax + is|mean|do|give|return + the|exactly|basically|just $same unless $different|but|while|whereas
      - no_difference|do_not_differ|interchangeable|synonym|another_name|fancy_name|another_word
      - both + give|return|is|mean unless $different|but|while|whereas|argmax|max
      - max + and + argmax + both|is_both .. give|return|is|mean unless $different|but|while|whereas
      - argmax .. $value + too|as_well
      - argmax + is|give|return + also .. without:$which $value
      - alias|2_names|2_notations|just_fancy|fancy_way|formal_way|only_the_name|short_for
  - id: other-statistic
    name: taking argmax for an average or another number
    say: Argmax is not an average, a total or another chance from the list. It names the class with the biggest chance.
    patterns:
      - argmax .. average|sum|total|second_biggest|second_highest|second_largest|second_best|second_most|$smallest|median|1_minus|1_-|runner_up|least_likely
      - argmax .. gap|margin|added_up|range
doubts:
  - max .. $smallest|average|sum|total|error
  - number_of + $class|example|case|point|row|observation
  - max .. of_being_wrong|it_is_wrong|second
  - argmax .. come_second|second_place|last|worst|loser|fewest|true_class|first_class|first_row|other_classes
  - argmax .. $class .. $smallest
  - dog + $low & argmax + $gives + dog
  - cat + $low & argmax + $gives + cat
  - is|do + something + else|different
  - max .. always|must .. 1|0.5
  - max + is + for
  - argmax .. random|any_class|every_class|all_class|above|over_0.5|most_common|biggest_class
  - max .. x_value
  - argmax .. how_many|difference|distance
  - $certain unless how|pretty|fairly|quite|%|$value + sure|certain
  - give|use|take + the + max + $pause + the .. without:$value $which + $pause
roles: max, argmax
words:
  value: >-
    $chance, value, number, score, height, size, amount, figure, magnitude, how big, how much, how
    high, how large, how likely, how confident, how sure, how strong, how tall, how good,
    confidence, 0.7, 0.6, 0.8, 0.9, time, mark, quantity, price, votes, cm, what value, highest
    itself, peak itself, output at, speed, temperature, goals, points, grade, age, result of the
    function, how probable, probability mass, level, biggest entry is, greatest of the, 0.5, 0.85,
    0.65, 0.55, 0.45, 0.4, 0.35, y coordinate, profit, altitude, payoff, best score, float, decimal,
    supremum, biggest element, largest element, share, biggest 1, largest 1, highest 1
  which: >-
    class, category, label, which, who, where, index, position, location, name, argument, winner,
    option, outcome, k, prediction, dog, rain, cat, input, identity, choice, owner, horse, student,
    team, person, candidate, place, decision, x, guess, spam, dish, j, whereabouts, thing, item,
    element, entry, runner, player, mountain, contestant, identify, belongs, responsible, flu,
    diagnosis, key, maximiser, maximizer, x coordinate, front runner, favourite, argument, action,
    car, int, colour, city, country, brand
  low: 0.1, 0.2, 0.3
  compound: >-
    class probability, class chance, class posterior, class score, of the class, of all, over the
    class, over all, among, across, at all, of each, for each, each class, all the class, all class,
    which is
  gives: >-
    is, =, :, -, give, return, tell, output, hand, pick, get, say, report, find, show, mean, answer,
    name, yield, identify, select, choose, ask, about, for, keep, would, will, refer, represent,
    point, care, equal, spit, denote, indicate, yield, provide, correspond, describe, measure, take,
    just, simply, only, 4, as, like, spits out, state, hear, produce, record, store, hold, call,
    known as, grab, extract, supply, attain, spot, flag, print, come from
