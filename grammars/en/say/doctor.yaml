# What `wordhost doctor` says aloud. The microphone is tried straight afterwards.
speaker_test: The speaker works. Now say a few words.
