# How servers of the Chat Completions API differ. An entry changes only what it names of `Provider`'s defaults.
providers:
  deepseek:
    addresses: [api.deepseek.com]
    context_tokens: 65536
    max_tokens: 8192  # Reasoning counts against it.
    forces_tools: false  # A forced tool_choice gives 400 while thinking.
    needs_reasoning: true  # With tools, an assistant message without reasoning_content gives 400.
    thinking_on: {thinking: {type: enabled}}
    thinking_off: {thinking: {type: disabled}}
  qwen:
    addresses: [dashscope.aliyuncs.com, dashscope-intl.aliyuncs.com]
    context_tokens: 32768
    max_tokens: 8192
    forces_tools: false  # A forced tool_choice gives 400 while thinking.
    stream: true  # Some models refuse to think without it.
    thinking_on: {enable_thinking: true}
    thinking_off: {enable_thinking: false}
  vllm:
    reasoning_field: reasoning
    tools_advice: start vLLM with --enable-auto-tool-choice and --tool-call-parser
  llama.cpp:
    tools_advice: start llama-server with --jinja, and a chat template that has tools
  ollama:
    addresses: [":11434"]
    forces_tools: false  # It is ignored.
    tools_advice: use a model whose Ollama template has tools

# A 400 is never sent again as it was. If its text holds `says`, the request is changed, and stays changed.
repairs:
  - {says: tool_choice, change: {forces_tools: false}}
  - {says: reasoning_content, change: {needs_reasoning: true, reasoning_field: reasoning_content}}
  - {says: json mode, change: {json_mode: false}}
  - {says: response_format, change: {json_mode: false}}
  - {says: stream, change: {stream: true}}
  - {says: max_completion_tokens, change: {length_field: max_completion_tokens}}
