# The words of the terminal and the page.

# What keys and buttons send. "Host" keeps a command from being taken as an answer.
send_repeat: host, repeat
send_letters: host, where are we
send_letters_nonchalant: host, letters left
send_letters_noggin: host, letters
send_score: host, score
send_whose_turn: host, whose turn
send_history: host, history

# The terminal.
heard: "Heard: {text}"
keys_hint: Type at any time, and press Enter. Control K lists the keys.
key: "{key}: {does}."
control: Control {letter}
escape: Escape
does_hush: stop talking
does_repeat: repeat
does_letters: the letters
does_score: the score
does_whose_turn: whose turn it is
does_history: what happened earlier
does_microphone: close or open the microphone
does_keys: this list
does_end: save and leave
does_buzz: buzz for {name} in Noggin
