# Traefik's routes. It fills in the template from the variables that compose.yaml gives it.

{{- define "tls" }}
  {{- if env "ACME_EMAIL" }}{ certResolver: acme, domains: [{ main: {{ env "PLAYPATH_HOST" | quote }} }] }
  {{- else }}{}
  {{- end }}
{{- end }}

{{- define "nodes" }}
        healthCheck: { path: /healthz, interval: 2s, timeout: 5s }
        servers:
  {{- range splitList "," . }}
          - url: http://{{ . }}
  {{- end }}
{{- end }}

http:
  routers:
    realtime:
      entryPoints: [https]
      rule: PathPrefix(`/socket.io/`)
      priority: 2
      service: realtime
      middlewares: [retry]
      tls: {{ template "tls" }}
    web:
      entryPoints: [https]
      # Metrics are read from each node, inside the network.
      rule: "!Path(`/metrics`)"
      priority: 1
      service: web
      tls: {{ template "tls" }}

  middlewares:
    # Tries the other node when one has gone and its health check has yet to notice.
    retry:
      retry: { attempts: 2 }

  services:
    web:
      loadBalancer:
        {{- template "nodes" env "WEB_NODES" }}
    realtime:
      loadBalancer:
        # Long polling needs each request of a connection to reach the same node.
        sticky:
          cookie: { name: playpath-node, path: /socket.io/, secure: true, httpOnly: true, sameSite: strict }
        {{- template "nodes" env "REALTIME_NODES" }}

{{- if not (env "ACME_EMAIL") }}

tls:
  stores:
    default:
      defaultCertificate:
        certFile: {{ env "CERTIFICATES" }}/cert.pem
        keyFile: {{ env "CERTIFICATES" }}/key.pem
{{- end }}
