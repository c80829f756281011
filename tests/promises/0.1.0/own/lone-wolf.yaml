format: 1
name: Lone Wolf
extends: wolf.yaml
rules: {chains: none}
variants:
  slow: {rules: {steps: {wolf: forward-diagonal}}}
