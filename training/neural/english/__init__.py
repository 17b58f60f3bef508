"""Turn the English corpora into the files that configs/en.yaml trains on."""
