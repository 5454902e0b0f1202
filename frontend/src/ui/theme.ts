import { createTheme, type CSSVariablesResolver } from '@mantine/core'

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  primaryColor: 'iris',
  primaryShade: 6,
  black: '#1c1d22',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  radius: { md: '0.4375rem', lg: '0.75rem' },
  fontSizes: { xs: '0.78125rem', sm: '0.875rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  fontWeights: { medium: '500', bold: '600' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.375rem', lineHeight: '1.3' },
      h2: { fontSize: '0.9375rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  colors: {
    iris: [
      '#f3f3fe',
      '#e7e7fc',
      '#cfcef8',
      '#b9b7f7',
      '#a5a2f5',
      '#726ce2',
      '#5650d6',
      '#4a44c2',
      '#3f3aa8',
      '#35318c',
    ],
    gray: [
      '#f8f8fa',
      '#f2f2f5',
      '#e9e9ee',
      '#e2e2e8',
      '#d3d4dc',
      '#a7a9b4',
      '#62646f',
      '#4c4e58',
      '#34353d',
      '#1c1d22',
    ],
    dark: [
      '#e6e6ea',
      '#c2c3cb',
      '#a0a2ad',
      '#7d7f8b',
      '#363841',
      '#2b2c34',
      '#212228',
      '#18191d',
      '#131417',
      '#0f1012',
    ],
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 500, fz: 'xs', px: 7, lts: 0 } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    Kbd: { defaultProps: { ff: 'text', fw: 500 } },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: 'right', comboboxProps: { shadow: 'md' } } },
  },
})

/** Text, wash and solid of each tone. Text on its wash, and white on its solid, meet WCAG AA. */
const tones = {
  gray: { light: ['#4c4e58', '#efeff3'], dark: ['#c2c3cb', '#2b2c34'], solid: '#62646f' },
  iris: { light: ['#4a44c2', '#eeeefd'], dark: ['#b9b7f7', '#27264a'], solid: '#5650d6' },
  blue: { light: ['#175fb4', '#e8f2fd'], dark: ['#8cc0fa', '#172a42'], solid: '#1d6fd0' },
  green: { light: ['#146c43', '#e5f5ec'], dark: ['#74d5a0', '#152e23'], solid: '#187f4f' },
  yellow: { light: ['#855200', '#fdf3dc'], dark: ['#efc368', '#352a13'], solid: '#a26400' },
  red: { light: ['#b42330', '#fdeced'], dark: ['#f99ba1', '#3c1d21'], solid: '#c92f3c' },
} as const

function toneVariables(scheme: 'light' | 'dark') {
  return Object.fromEntries(
    Object.entries(tones).flatMap(
      ([
        name,
        {
          [scheme]: [text, wash],
          solid,
        },
      ]) => [
        [`--mantine-color-${name}-text`, text],
        [`--mantine-color-${name}-light-color`, text],
        [`--mantine-color-${name}-light`, wash],
        [`--mantine-color-${name}-light-hover`, `color-mix(in srgb, ${wash} 92%, ${text})`],
        [`--mantine-color-${name}-filled`, solid],
        [`--mantine-color-${name}-filled-hover`, `color-mix(in srgb, ${solid} 88%, black)`],
      ],
    ),
  )
}

export type Tone = keyof typeof tones

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...toneVariables('light'),
    '--mantine-color-error': tones.red.light[0],
    '--mantine-color-placeholder': '#70727d',
    '--canvas': '#f6f6f8',
    '--raised': '#ffffff',
    '--line': '#e7e7ec',
    '--hover': '#f6f6f8',
    '--selected': '#e9e9ee',
  },
  dark: {
    ...toneVariables('dark'),
    '--mantine-color-error': tones.red.dark[0],
    '--mantine-color-placeholder': '#8f919c',
    '--canvas': '#0f1012',
    '--raised': '#1c1d22',
    '--line': '#2a2b32',
    '--hover': '#212228',
    '--selected': '#25262d',
  },
})
