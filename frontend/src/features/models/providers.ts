import type { ModelProtocol } from '@/lib/api/graphql'

export interface Provider {
  label: string
  protocol: ModelProtocol
  /** Empty for the address of the protocol's maker. */
  baseUrl: string
  /** It runs on the user's own machine, usually without a key and at no cost. */
  ownServer?: boolean
}

export const providers: [Provider, ...Provider[]] = [
  { label: 'Anthropic', protocol: 'ANTHROPIC', baseUrl: '' },
  { label: 'OpenAI', protocol: 'OPENAI_RESPONSES', baseUrl: '' },
  {
    label: 'Google Gemini',
    protocol: 'OPENAI_CHAT',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
  },
  { label: 'OpenRouter', protocol: 'OPENAI_CHAT', baseUrl: 'https://openrouter.ai/api/v1' },
  { label: 'Ollama', protocol: 'OPENAI_CHAT', baseUrl: 'http://127.0.0.1:11434/v1', ownServer: true },
  // Its own default port is Tenure's too.
  { label: 'llama.cpp', protocol: 'OPENAI_CHAT', baseUrl: 'http://127.0.0.1:8081/v1', ownServer: true },
  { label: 'vLLM', protocol: 'OPENAI_CHAT', baseUrl: 'http://127.0.0.1:8000/v1', ownServer: true },
]
