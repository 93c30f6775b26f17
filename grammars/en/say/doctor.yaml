# What `wordhost doctor` says aloud. The microphone is tried straight afterwards.
speaker_test: The speaker works. Now say a few words.

# What it says to each recogniser, and what that should make of it. A game may add its own.
doctor_phrases:
  - {say: "What's the score?", intent: score}
  - {say: Say that again., intent: repeat}
